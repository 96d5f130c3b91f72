import type { ClientDocument } from "../core/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { JournalEntrySheet } from "./journal-sheet.ts";

type SheetClass = new (options: { document: ClientDocument }) => DocumentSheetV2;

interface Registration {
  documentName: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

// As in v14, there is no fallback sheet for actors and items.
const registered: Registration[] = [{ documentName: "JournalEntry", sheet: JournalEntrySheet }];
const sheets = new WeakMap<ClientDocument, DocumentSheetV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: SheetClass,
    options: Pick<Registration, "types" | "makeDefault"> = {},
  ): void {
    if (!(sheet.prototype instanceof DocumentSheetV2))
      throw new Error(`${sheet.name} must extend DocumentSheetV2.`);
    registered.push({ documentName, sheet, ...options });
  },
};

export function sheetFor(document: ClientDocument): DocumentSheetV2 {
  const existing = sheets.get(document);
  if (existing) return existing;
  const fitting = registered.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen)
    throw new Error(`No sheet is registered for a ${document.documentName} of type "${document.type}".`);
  const sheet = new chosen.sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}

export async function openSheet(document: ClientDocument): Promise<void> {
  await sheetFor(document).render({ force: true });
}
