import type { DeepPartial } from "fvtt-types/utils";
import { onEdit, type Control } from "../partials/patch.ts";
import { enableLooking, patchSheet } from "./live-sheet.ts";

export type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
export type RenderOptions = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

const Mixed = foundry.applications.api.HandlebarsApplicationMixin(foundry.applications.sheets.ItemSheetV2);
// Extending the mixin directly is too deep for the compiler.
class Base<RenderContext extends Context> extends Mixed<RenderContext> {}

/** An item's sheet that is patched in place, and stores each control as it changes. */
export abstract class LiveItemSheet extends Base<Context> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["body-stun", "bs-sheet-window", "bs-item-window"],
    window: { resizable: true },
  };

  protected abstract save(control: Control): Promise<unknown>;

  /** Attaches the sheet's own listeners, once. */
  protected abstract listen(): void;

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
      (control) => this.save(control),
      () => this.render(),
    );
    this.listen();
  }

  protected override async _onRender(context: DeepPartial<Context>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    enableLooking(this.element);
  }
}
