import { redrawCardsNow } from "../registry.ts";

/** The one row whose overrule tools this user has open. */
let openRowId = "";

export function showsTools(rowId: string): boolean {
  return rowId === openRowId;
}

export function toggleTools(rowId: string): void {
  const wasOpen = openRowId;
  openRowId = showsTools(rowId) ? "" : rowId;
  redrawCardsNow(wasOpen, rowId);
}
