import { guarded } from "../../platform/i18n.ts";
import { whileConnected } from "../../platform/line.ts";
import { inTurn } from "../../platform/queue.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Control } from "../partials/patch.ts";
import { TICKED } from "./forms/field.ts";
import type { Editor } from "./forms/form.ts";

export interface Edited {
  uuid: string;
  img: string | null;
  update: (changes: object) => Promise<unknown>;
}

/** Edits land in the order they were made, and each is planned on the result of the last. */
export function edit(document: Edited, plan: () => object): Promise<unknown> {
  return guarded(() => inTurn(`sheet:${document.uuid}`, () => whileConnected(document.update(plan()))));
}

/** Stores one input and no other, so that a stale one elsewhere on the sheet can overwrite nothing. */
export function saveControl(document: Edited, control: Control, editor: () => Editor): Promise<unknown> {
  const { name } = control;
  const ticks = "checked" in control && control.type === "checkbox";
  const typed = ticks ? (control.checked ? TICKED : "") : control.value;
  return edit(document, () => {
    if (name === "name" && typed.trim() === "") throw new Refusal("BS.Sheet.NeedsName");
    const system = editor().type(name, typed);
    return system ? { system } : { [name]: ticks ? typed === TICKED : typed };
  });
}

export async function pickPortrait(document: Edited): Promise<void> {
  await new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback: (img) => void edit(document, () => ({ img })),
  }).browse();
}

/** What a button does. */
export type Press<Sheet> = (sheet: Sheet, button: HTMLElement, event: PointerEvent) => unknown;

/** As Foundry's `actions`, with any refusal shown to the user. */
export function actionsOf<Sheet>(
  presses: Record<string, Press<Sheet>>,
): Record<string, (this: Sheet, event: PointerEvent, button: HTMLElement) => Promise<void>> {
  return Object.fromEntries(
    Object.entries(presses).map(([name, press]) => [
      name,
      async function (this: Sheet, event: PointerEvent, button: HTMLElement) {
        await guarded(() => press(this, button, event));
      },
    ]),
  );
}
