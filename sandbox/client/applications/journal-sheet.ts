import type { JournalEntry } from "../core/index.ts";
import { h, parseHtml } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";

/** Shows a journal's text pages, one under another, for reading only. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS = {
    tag: "div",
    classes: ["journal-sheet"],
    window: { resizable: true },
    position: { width: 640, height: 720 },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const pages = this.document.pages.filter((page) => page.visible).sort((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async (page) => {
        const html = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner });
        const content = h("div", { class: "journal-page-content" }, parseHtml(html));
        return h(
          "article",
          { class: "journal-entry-page", "data-page-id": page.id },
          h("h2", {}, page.name),
          content,
        );
      }),
    );
  }

  override _replaceHTML(pages: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...pages);
  }

  /** Links in the text work for every reader. */
  override _toggleDisabled(): void {}
}
