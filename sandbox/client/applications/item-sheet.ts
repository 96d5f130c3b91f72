import type { Actor, Item } from "../core/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** Without v14's drag and drop, which code for both generations cannot rely on. */
export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
}
