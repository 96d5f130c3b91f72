import { defendRow } from "../../../actions/acting/defend.ts";
import { addTargets } from "../../../actions/attack/add-targets.ts";
import { applyAll, toggle, undoAll } from "../../../actions/attack/apply.ts";
import { overruleRow, type Overrule } from "../../../actions/attack/overrule.ts";
import { addImpact, reroll, SURFACES } from "../../../actions/attack/reroll.ts";
import { takeBack } from "../../../actions/attack/withdraw.ts";
import type { AttackMessage } from "../../../models/attack-card.ts";
import { targetedFigures } from "../../../platform/figures.ts";
import type { Row } from "../../../rules/attack/card.ts";
import { LINES } from "../../../rules/damage/steps.ts";
import { isOneOf } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { damageDragData } from "../../canvas/drag-data.ts";
import type { Card } from "../registry.ts";
import { toggleTools } from "./tools.ts";
import { attackView } from "./view.ts";

function rowIdOf(control: HTMLElement): string {
  return control.closest<HTMLElement>("[data-row]")?.dataset.row ?? "";
}

function rowOf(message: AttackMessage, control: HTMLElement): Row | undefined {
  return message.system.rows.find(({ id }) => id === rowIdOf(control));
}

function overrule(message: AttackMessage, control: HTMLElement, change: Overrule): Promise<void> {
  return overruleRow({ messageId: message.id, rowId: rowIdOf(control), overrule: change });
}

async function typeFigure(message: AttackMessage, control: HTMLElement): Promise<void> {
  const { line } = control.dataset;
  if (!isOneOf(LINES, line) || !("value" in control)) return;
  const text = String(control.value).trim();
  if (!/^\d{0,6}$/.test(text)) throw new Refusal("BS.Error.NotAFigure", { text });
  await overrule(message, control, { kind: "figure", line, amount: text === "" ? null : Number(text) });
}

export const attackCard: Card<AttackMessage> = {
  template: "cards/attack",
  view: attackView,
  actions: {
    toggle: ({ id }, control) =>
      toggle(id, [{ id: rowIdOf(control), serial: Number(control.dataset.serial) }]),
    applyAll: ({ id }) => applyAll(id),
    undoAll: ({ id }) => undoAll(id),
    takeBack: ({ id }) => takeBack(id),
    addTargets: ({ id }) => addTargets(id, targetedFigures()),
    dragDamage: ({ id }, _control, event) => {
      (event as DragEvent).dataTransfer?.setData("text/plain", JSON.stringify(damageDragData(id)));
    },
    switchStep: (message, control) => {
      const step = control.dataset.step ?? "";
      const row = rowOf(message, control);
      return overrule(message, control, { kind: "switch", step, overruled: !row?.overruled.includes(step) });
    },
    showTools: (_message, control) => {
      toggleTools(rowIdOf(control));
    },
    defend: (message, control) => {
      const row = rowOf(message, control);
      return row && defendRow(message, row, control.dataset.defense ?? "");
    },
    typeFigure,
    makeHit: (message, control) => overrule(message, control, { kind: "verdict", hits: true }),
    makeMiss: (message, control) => overrule(message, control, { kind: "verdict", hits: false }),
    remove: (message, control) => overrule(message, control, { kind: "remove" }),
    rerollAttack: ({ id }, control) => reroll(id, rowIdOf(control), "attack"),
    rerollDamage: ({ id }, control) => reroll(id, rowIdOf(control), "damage"),
    impact: ({ id }, control) => {
      const { surface } = control.dataset;
      return isOneOf(SURFACES, surface) && addImpact(id, rowIdOf(control), surface);
    },
  },
};
