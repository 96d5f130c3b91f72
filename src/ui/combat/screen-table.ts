import { currentRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { parseElement, patch } from "../partials/patch.ts";
import { movePoolBar } from "../partials/pool-bar.ts";
import { isShown } from "./controls.ts";
import { rowContext, rowState, type RowContext } from "./screen-rows.ts";

export const ROW_TEMPLATE = templatePath("combat/screen-row");
/** Text is escaped, so only a cell's own tag can match. */
const CELL_START = /<t(?=[dh]\b)/;

interface DrawnRow {
  element: HTMLElement;
  /** Its markup, cut before each cell. */
  pieces: string[];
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
    if (row) Object.assign(row, { pieces: [], sources: [] });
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

    const context = rowContext(combatant, state);
    const html = await renderHtml(ROW_TEMPLATE, context);
    const pieces = html.split(CELL_START).map((piece, index) => (index === 0 ? piece : `<t${piece}`));
    if (drawn) redraw(drawn, pieces, context);
    return [combatant.id, { element: drawn?.element ?? parseElement(this.body, html), pieces, sources }];
  }
}

/** A hit or a Recovery changes few of a row's cells, so only those are replaced. */
function redraw({ element, pieces: before }: DrawnRow, pieces: string[], { figures }: RowContext): void {
  // Patching is several times slower, but it keeps what the user is typing or pressing.
  if (before.length !== pieces.length || element.matches(":hover, :focus-within")) {
    patch(element, parseElement(element, pieces.join("")), { withRoot: true });
    return;
  }
  pieces.forEach((html, index) => {
    if (html === before[index]) return;
    const cell = element.children[index - 1];
    if (!cell) element.className = parseElement(element, html).className;
    // A picture is slow to make, so those that stay are kept.
    else if (cell.querySelector("img")) patch(cell, parseElement(cell, html), { withRoot: true });
    else if (!movePoolBar(cell, figures?.bars ?? [])) cell.outerHTML = html.replace("</tr>", "").trimEnd();
  });
}

export function renderHtml(path: string, context: object): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(path, { ...context });
}
