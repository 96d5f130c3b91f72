import { fromUuid, track } from "../core/index.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { button, type Child, h, makeDraggable } from "../dom.ts";

interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
}

export async function openByUuid(uuid: string): Promise<void> {
  const document = await fromUuid(uuid);
  if (document)
    await openSheet(
      document.documentName === "JournalEntryPage" && document.parent ? document.parent : document,
    );
}

/** A row of a directory or compendium: click to open it, or drag it away. */
export function drawEntry(type: string, { id, uuid, name, img }: Entry, control: Child): HTMLElement {
  const open = button({ class: "entry-name" }, () => track(openByUuid(uuid)), name);
  const image = h("img", {
    class: "thumbnail",
    src: img ?? "icons/svg/book.svg",
    alt: "",
    draggable: "false",
  });
  const row = h("li", { class: "directory-item entry document", "data-entry-id": id }, image, open, control);
  makeDraggable(row, () => ({ type, uuid }));
  return row;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name);
}
