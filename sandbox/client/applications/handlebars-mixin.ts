import { parseHtml } from "../dom.ts";
import { loadTemplates, renderTemplate } from "../templates/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Context, RenderOptions } from "./options.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions: [selector: string, top: number, left: number][];
  details: Map<string | undefined, boolean>;
}

/** Renders an application from the templates in its static `PARTS`. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    declare ["constructor"]: typeof HandlebarsApplication;

    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
      if (part.root) throw new Error("The sandbox does not implement root parts.");
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return Promise.resolve(context);
    }

    override async _renderHTML(
      context: Context,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        const [root, ...others] = parseHtml(html).children;
        if (!(root instanceof HTMLElement) || others.length > 0)
          throw new Error(
            `The part "${id}" of ${this.constructor.name} must render exactly one root element.`,
          );
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        if (part.id) root.id = `${this.id}-${part.id}`;
        rendered[id] = root;
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = { scrollPositions: [], details: new Map() };
          this._preSyncPartState(id, element, prior, state);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, state);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
        this.parts[id] = element;
      }
    }

    /** Focus survives only on an element with an id or a name, and what was being typed there does not. */
    _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const key = ["id", "name"].find((attribute) => focused?.getAttribute(attribute));
      if (key) state.focus = `[${key}="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`;
      for (const selector of this.#part(id).scrollable ?? []) {
        const pane = selector === "" ? prior : prior.querySelector(selector);
        if (pane) state.scrollPositions.push([selector, pane.scrollTop, pane.scrollLeft]);
      }
      for (const details of syncedDetails(prior)) state.details.set(details.dataset.sync, details.open);
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      for (const details of syncedDetails(element))
        details.open = state.details.get(details.dataset.sync) ?? details.open;
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions)
        (selector === "" ? element : element.querySelector(selector))?.scrollTo({ top, left });
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: RenderOptions): void {}
  };
}

function syncedDetails(part: HTMLElement): Iterable<HTMLDetailsElement> {
  return part.querySelectorAll<HTMLDetailsElement>("details[data-sync]");
}
