import { currentRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { parseElement, patch } from "../partials/patch.ts";
import { isShown } from "./controls.ts";
import { rowContext, rowState } from "./screen-rows.ts";

export const ROW_TEMPLATE = templatePath("combat/screen-row");

interface DrawnRow {
  element: HTMLElement;
  html: string;
  /** What it was drawn from, compared by identity. */
  sources: unknown[];
}

/** Keeps a table's rows in step with a combat, drawing only those whose data changed. */
export class ScreenTable {
  #rows = new Map<string | null, DrawnRow>();

  constructor(private readonly body: HTMLElement) {}

  /** Has a row drawn again next time, to replace what the user typed. */
  forget(id: string): void {
    const row = this.#rows.get(id);
    if (row) row.sources = [];
  }

  async draw(combat: Combat.Stored | undefined): Promise<void> {
    const rows = combat
      ? await Promise.all(combat.turns.filter(isShown).map((combatant) => this.#drawRow(combat, combatant)))
      : [];
    const earlier = this.#rows;
    this.#rows = new Map(rows);
    for (const [id, { element }] of earlier) if (!this.#rows.has(id)) element.remove();
    let place = this.body.firstElementChild;
    for (const { element } of this.#rows.values()) {
      if (element === place) place = element.nextElementSibling;
      else this.body.insertBefore(element, place);
    }
  }

  async #drawRow(
    combat: Combat.Stored,
    combatant: Combatant.Implementation,
  ): Promise<[string | null, DrawnRow]> {
    const state = rowState(combat, combatant);
    const sources = [combatant.actor?.plain, currentRuleset(), JSON.stringify(state)];
    const drawn = this.#rows.get(combatant.id);
    if (drawn && sources.every((source, index) => source === drawn.sources[index]))
      return [combatant.id, drawn];

    const html = await renderHtml(ROW_TEMPLATE, rowContext(combatant, state));
    if (drawn && drawn.sources.length > 0 && html === drawn.html)
      return [combatant.id, { ...drawn, sources }];

    const fresh = parseElement(this.body, html);
    if (drawn) {
      patch(drawn.element, fresh);
      drawn.element.className = fresh.className;
    }
    return [combatant.id, { element: drawn?.element ?? fresh, html, sources }];
  }
}

export function renderHtml(path: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(path, { ...context });
}
