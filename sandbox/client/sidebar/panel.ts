import { type ClientDocument, Hooks } from "../core/index.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { coalesced, h } from "../dom.ts";

/** Writes that arrive within this many milliseconds share one render. */
const BURST = 30;

export const panels = h("div", { id: "sidebar-content" });

/** A frameless application in the sidebar. A render replaces its own parts, and leaves what hooks put beside them. */
export class SidebarPanel extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  #parts: HTMLElement[] = [];

  override _replaceHTML(parts: HTMLElement[], content: HTMLElement): void {
    const focused = content.querySelector<HTMLElement>(":focus")?.dataset.action;
    for (const [index, part] of parts.entries()) {
      const prior = this.#parts[index];
      const top = prior?.scrollTop ?? 0;
      if (prior) prior.replaceWith(part);
      else content.append(part);
      part.scrollTop = top;
    }
    this.#parts = parts;
    if (focused) content.querySelector<HTMLElement>(`[data-action="${focused}"]`)?.focus();
  }

  override _insertElement(element: HTMLElement): void {
    panels.append(element);
  }

  /** Renders again when a document of these kinds is created or deleted, or has a change that shows. */
  follow(...documentNames: string[]): this {
    const renderSoon = coalesced(() => this.render(), BURST);
    for (const name of documentNames) {
      for (const verb of ["create", "delete"])
        Hooks.on(verb + name, (document: ClientDocument) => {
          if (this.shows(document)) renderSoon();
        });
      Hooks.on(`update${name}`, (document: ClientDocument, changes: object) => {
        if (this.shows(document, changes)) renderSoon();
      });
    }
    return this;
  }

  protected shows(_document: ClientDocument, _changes?: object): boolean {
    return true;
  }
}
