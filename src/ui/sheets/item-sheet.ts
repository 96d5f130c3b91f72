import { ODDS_PLOT } from "../odds/context.ts";
import type { Control } from "../partials/patch.ts";
import { BODY_DIAGRAM } from "../partials/templates.ts";
import { actionsOf, edit, pickPortrait, saveControl } from "./editing.ts";
import { ARMOR_FORM, toggleCoverage } from "./forms/armor.ts";
import { editor, type Editor } from "./forms/form.ts";
import { MANEUVER_FORM } from "./forms/maneuver.ts";
import { POWER_FORM } from "./forms/power.ts";
import { SKILL_FORM } from "./forms/skill.ts";
import { WEAPON_FORM } from "./forms/weapon.ts";
import { giveCopy } from "./give.ts";
import { LiveItemSheet, type Context, type RenderOptions } from "./live-item-sheet.ts";
import { COMMON_TEMPLATES, focusInput, sheetTemplate } from "./live-sheet.ts";
import { coverageView, oddsView } from "./views/item.ts";

export const ITEM_TYPES = ["weapon", "armor", "skill", "maneuver", "power"] as const;

/** The sheet of every item that is a list of fields. */
export class ItemFormSheet extends LiveItemSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 480 },
    actions: actionsOf<ItemFormSheet>({
      pickPortrait: (sheet) => pickPortrait(sheet.document),
      giveCopy: (sheet) => giveCopy(sheet.document),
      addOption: (sheet, { dataset }) => sheet.#addOption(dataset.option ?? ""),
      removeOption: (sheet, { dataset }) => sheet.#removeOption(dataset.option ?? ""),
      setCoverage: (sheet, button) =>
        edit(sheet.document, () => ({ system: { locations: rollsOn(button) } })),
      toggleCoverage: ({ document: item }, button) =>
        edit(item, () => ({
          system: item.isType("armor")
            ? { locations: toggleCoverage(item.system.locations, rollsOn(button)) }
            : {},
        })),
    }),
  };

  static override PARTS = {
    sheet: {
      template: sheetTemplate("item"),
      templates: [...COMMON_TEMPLATES, sheetTemplate("coverage"), BODY_DIAGRAM, ODDS_PLOT],
    },
  };

  /** Options that stay on show while the sheet is open, even at their blank values. */
  readonly #opened = new Set<string>();

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const item = this.document;
    if (options.isFirstRender) this.#opened.clear();
    const form = editorOf(item).view(this.#opened);
    for (const { id } of form.options) this.#opened.add(id);
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      type: item.type,
      limited: item.limited,
      form,
      odds: item.isType("weapon") && oddsView(item),
      coverage: item.isType("armor") && coverageView(item.system.locations, this.isEditable),
    });
  }

  protected override save(control: Control): Promise<unknown> {
    return saveControl(this.document, control, () => editorOf(this.document));
  }

  protected override listen(): void {
    // The window grows with the list behind "Add", and must stay on the screen.
    this.element.addEventListener("toggle", () => this.setPosition({}), { capture: true });
  }

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    const giving = { action: "giveCopy", icon: "fa-solid fa-gift", label: "BS.Sheet.Give.Title" };
    return [...(this.document.limited ? [] : [giving]), ...super._getHeaderControls()];
  }

  async #addOption(id: string): Promise<void> {
    this.element.querySelector("details")?.removeAttribute("open");
    await edit(this.document, () => {
      const system = editorOf(this.document).add(id);
      this.#opened.add(id);
      return { system };
    });
    await this.render();
    focusInput(this.element, `system.${id}`);
  }

  async #removeOption(id: string): Promise<void> {
    await edit(this.document, () => ({ system: editorOf(this.document).remove(id) }));
    this.#opened.delete(id);
    await this.render();
    this.element.querySelector("summary")?.focus();
  }
}

function editorOf(item: Item.Implementation): Editor {
  if (item.isType("weapon")) return editor(WEAPON_FORM, item.system.toObject());
  if (item.isType("armor")) return editor(ARMOR_FORM, item.system.toObject());
  if (item.isType("skill")) return editor(SKILL_FORM, item.system.toObject());
  if (item.isType("maneuver")) return editor(MANEUVER_FORM, item.system.toObject());
  if (item.isType("power")) return editor(POWER_FORM, item.system.toObject());
  throw new Error(`No form describes an item of type "${item.type}".`);
}

function rollsOn({ dataset }: HTMLElement): number[] {
  return (dataset.rolls?.match(/\d+/g) ?? []).map(Number);
}
