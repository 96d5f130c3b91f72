import type { DeepPartial } from "fvtt-types/utils";
import { editPool } from "../../actions/edit.ts";
import { guarded, notify } from "../../platform/i18n.ts";
import { inTurn } from "../../platform/queue.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { POOL_NAMES } from "../../rules/pools.ts";
import { onEdit, reached, type Control } from "../partials/patch.ts";
import { BODY_DIAGRAM, POOL_BAR } from "../partials/templates.ts";
import { actionsOf, saveControl } from "./editing.ts";
import type { Editor } from "./forms/form.ts";
import { ITEM_TYPES } from "./item-sheet.ts";
import { enableLooking, COMMON_TEMPLATES, patchSheet, sheetTemplate } from "./live-sheet.ts";
import { ACTOR_PRESSES } from "./presses.ts";
import type { Tab } from "./tabs.ts";
import { dragDataOf } from "./to-hotbar.ts";
import { conditionsView } from "./views/conditions.ts";

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

const Mixed = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ActorSheetV2);
// Extending the mixin directly is too deep for the compiler.
class Base<RenderContext extends Context> extends Mixed<RenderContext> {}

/** What one type of actor puts on its sheet. */
export interface Layout {
  editor: Editor;
  header: object;
  /** Only the open one is worked out and drawn. */
  tabs: [Tab, ...Tab[]];
}

/** The one part of an actor's sheet, which draws the open tab as a partial. */
export function actorParts(tabs: Tab[]): Record<string, { template: string; templates: string[] }> {
  const shared = [
    "header",
    "conditions",
    "attacks",
    "attack-row",
    "armor",
    "add-button",
    "item-buttons",
    "switch",
  ].map(sheetTemplate);
  return {
    sheet: {
      template: sheetTemplate("actor"),
      templates: [
        ...shared,
        ...COMMON_TEMPLATES,
        POOL_BAR,
        BODY_DIAGRAM,
        ...tabs.map(({ template }) => template),
      ],
    },
  };
}

export abstract class TabbedActorSheet extends Base<Context> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["body-stun", "bs-sheet-window", "bs-actor-window"],
    window: { resizable: true },
    actions: actionsOf<TabbedActorSheet>({
      ...ACTOR_PRESSES,
      showTab: (sheet, { dataset }) => {
        sheet.#tab = dataset.show;
        return sheet.render();
      },
    }),
  };

  #tab: string | undefined;

  protected abstract layout(): Layout;

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const actor = this.document;
    const context = Object.assign(await super._prepareContext(options), { name: actor.name, img: actor.img });
    if (actor.limited) return Object.assign(context, { limited: true });
    const { editor, header, tabs } = this.layout();
    const open = tabs.find(({ id }) => id === this.#tab) ?? tabs[0];
    return Object.assign(context, {
      type: actor.type,
      header,
      conditions: conditionsView(actor.plain),
      strip: tabs.map(({ id }) => ({ id, open: id === open.id })),
      tab: open.id,
      panel: open.template,
      view: { editable: this.isEditable, form: editor.view().sections, ...open.view(actor) },
    });
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    if (!patchSheet(parts, content)) super._replaceHTML(parts, content, options);
  }

  protected override async _onFirstRender(
    context: DeepPartial<Context>,
    options: RenderOptions,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    onEdit(
      this.element,
      (control) => this.#save(control),
      () => this.render(),
    );
    this.element.addEventListener("dragstart", (event) => {
      const row = reached(this.element.querySelectorAll<HTMLElement>(".bs-row[draggable]"), event);
      if (row)
        event.dataTransfer?.setData(
          "text/plain",
          JSON.stringify(dragDataOf(this.document, row.dataset.itemId)),
        );
    });
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableLooking(this.element);
  }

  /** A prepared chase belongs to no actor, and would be out of sight on this sheet. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (isOneOf(ITEM_TYPES, item.type)) return super._onDropItem(event, item);
    notify({ key: "BS.Sheet.CannotCarry", data: { name: item.name } });
    return null;
  }

  protected override _getHeaderControls(): foundry.applications.api.ApplicationV2.HeaderControlsEntry[] {
    const importing = { action: "openImport", icon: "fa-solid fa-file-import", label: "BS.Import.Button" };
    const pinning = { action: "putOnHotbar", icon: "fa-solid fa-thumbtack", label: "BS.Sheet.Hotbar.Title" };
    const copying = { action: "copyStatBlock", icon: "fa-solid fa-copy", label: "BS.Import.CopyStatBlock" };
    return [
      ...(this.isEditable ? [importing, pinning] : []),
      ...(this.document.limited ? [] : [copying]),
      ...super._getHeaderControls(),
    ];
  }

  async #save(control: Control): Promise<unknown> {
    const actor = this.document;
    const { value, dataset, name } = control;
    const pool = dataset.poolInput;
    if (isOneOf(POOL_NAMES, pool))
      return guarded(() => inTurn(`sheet:${actor.uuid}`, () => editPool(actor, pool, value)));
    return name ? saveControl(actor, control, () => this.layout().editor) : undefined;
  }
}
