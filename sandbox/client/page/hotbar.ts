import { game, Hooks } from "../core/index.ts";
import { acceptDrops, button, h, isTyping } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function macroIn(slot: number): ReturnType<typeof game.macros.get> {
  return game.macros.get(game.user.hotbar[slot] ?? "");
}

function run(slot: number): void {
  void macroIn(slot)?.execute();
}

/** Ten macro slots: click one or press its number to run it, right-click to empty it. */
export class Hotbar {
  readonly element = h("nav", { id: "hotbar", "aria-label": word("hotbar") });
  readonly locked = false;

  constructor() {
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"])
      Hooks.on(hook, () => {
        this.render();
      });
    addEventListener("keydown", (event) => {
      if (/^\d$/.test(event.key) && !isTyping(event) && !event.ctrlKey && !event.metaKey)
        run(Number(event.key) || 10);
    });
    this.render();
  }

  render(): void {
    this.element.replaceChildren(...SLOTS.map((slot) => this.#drawSlot(slot)));
  }

  #drawSlot(slot: number): HTMLElement {
    const macro = macroIn(slot);
    const attributes = {
      class: "slot",
      "data-slot": slot,
      "aria-label": macro?.name ?? `${word("emptySlot")} ${slot}`,
      "data-tooltip-text": macro?.name,
    };
    const element = button(
      attributes,
      () => {
        run(slot);
      },
      macro && h("img", { src: macro.img, alt: "", draggable: "false" }),
    );
    // What an unclaimed drop would make in Foundry, a macro that opens the sheet, is left out.
    acceptDrops(element, (event) => Hooks.call("hotbarDrop", this, TextEditor.getDragEventData(event), slot));
    element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (macro) void game.user.assignHotbarMacro(null, slot);
    });
    return element;
  }
}
