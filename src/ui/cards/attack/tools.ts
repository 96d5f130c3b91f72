import { redrawCards } from "../registry.ts";

/** The one row whose overrule tools this user has open. */
let openRowId = "";

export function showsTools(rowId: string): boolean {
  return rowId === openRowId;
}

export function toggleTools(rowId: string): void {
  redrawCards(openRowId, rowId);
  openRowId = showsTools(rowId) ? "" : rowId;
}
