import { game, Hooks, track } from "../core/index.ts";
import { closest, h } from "../dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { Frame, placeWindow } from "./frame.ts";
import { BASE_OPTIONS, mergeOptions } from "./options.ts";
import type { ApplicationOptions, Context, HeaderControl, Position, RenderOptions } from "./options.ts";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs.ts";

export const instances = new Map<string, ApplicationV2>();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let created = 0;
let topmost = 100;

/** A window: its options, its render lifecycle, its actions, its form and its tabs. */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: object = {};
  static TABS: Record<string, TabsConfiguration> = {};
  static readonly RENDER_STATES = STATES;
  declare ["constructor"]: typeof ApplicationV2;

  readonly options: Readonly<ApplicationOptions>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  #state = STATES.NONE;
  #element: HTMLElement | null = null;
  #frame: Frame | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2)
      yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  get element(): HTMLElement | null {
    return this.#element;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  /** The sandbox's windows never minimize. */
  get minimized(): boolean {
    return false;
  }

  get form(): HTMLFormElement | null {
    return (
      [this.#element, this.#frame?.content].find((element) => element instanceof HTMLFormElement) ?? null
    );
  }

  _initializeApplicationOptions(options: object): ApplicationOptions {
    const merged = structuredClone(BASE_OPTIONS);
    merged.uniqueId = String(++created);
    for (const ancestor of [...this.constructor.inheritanceChain()].reverse())
      if (Object.hasOwn(ancestor, "DEFAULT_OPTIONS")) mergeOptions(merged, ancestor.DEFAULT_OPTIONS);
    return mergeOptions(merged, options);
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    return this.#inTurn(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: object = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#frame = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  async #inTurn(task: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(task);
    this.#queue = turn.catch(() => undefined);
    await track(turn);
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    if (this._canRender(options) === false) return;
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const element = (this.#element ??= await this._renderFrame(options));
    try {
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? element, options);
      if (this.form) checkForm(this.form, this.constructor.name);
    } catch (error) {
      this.#state = STATES.ERROR;
      if (options.isFirstRender) this.#element = this.#frame = null;
      throw error;
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._attachFrameListeners();
      this._insertElement(element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", element, context, options);
    await this._postRender(context, options);
  }

  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const { name } of this.constructor.inheritanceChain()) Hooks.callAll(prefix + name, this, ...args);
  }

  /** The title is read on the first render only, unless a later one asks for it. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
    if (!options.tab) return;
    const [group = ""] = Object.keys(this.constructor.TABS);
    Object.assign(this.tabGroups, typeof options.tab === "string" ? { [group]: options.tab } : options.tab);
  }

  _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return Promise.resolve(
      group !== undefined && others.length === 0 ? { tabs: this._prepareTabs(group) } : {},
    );
  }

  _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const element = h(tag, { id: this.id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
    if (window.frame) {
      element.classList.add("application");
      this.#frame = new Frame(element, window, (position) => this.setPosition(position));
    }
    return Promise.resolve(element);
  }

  _renderHTML(_context: Context, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} must implement _renderHTML, or use HandlebarsApplicationMixin.`,
    );
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(
      `${this.constructor.name} must implement _replaceHTML, or use HandlebarsApplicationMixin.`,
    );
  }

  _insertElement(element: HTMLElement): void {
    const twin = document.getElementById(element.id);
    if (twin) twin.replaceWith(element);
    else document.body.append(element);
  }

  _updateFrame(options: RenderOptions): void {
    if (!this.#frame) return;
    if (options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    this.#frame.showControls(
      controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible)),
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  setPosition(position: Position = {}): Position {
    if (!this.#element)
      throw new Error(`${this.constructor.name} cannot be positioned before it is rendered.`);
    if (!this.options.window.positioned) return this.position;
    return Object.assign(this.position, placeWindow(this.#element, { ...this.position, ...position }));
  }

  bringToFront(): void {
    if (!this.#element)
      throw new Error(`${this.constructor.name} cannot come to the front before it is rendered.`);
    if (this.hasFrame) this.#element.style.zIndex = String(++topmost);
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const configuration = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(configuration, group, (this.tabGroups[group] ??= configuration.initial ?? null));
  }

  changeTab(tab: string, group: string): void {
    if (!this.#element) throw new Error(`${this.constructor.name} cannot change tab before it is rendered.`);
    showTab(this.#element, tab, group);
    this.tabGroups[group] = tab;
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element?.addEventListener(
      "pointerdown",
      () => {
        this.bringToFront();
      },
      { capture: true },
    );
    for (const type of ["click", "auxclick"] as const)
      element?.addEventListener(type, (event) => {
        this.#onClick(event);
      });
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => {
      this._onChangeForm(this.options.form, event);
    });
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else {
      const entry = this.options.actions[action] ?? this._onClickAction.bind(this);
      const { handler, buttons } = typeof entry === "function" ? { handler: entry, buttons: [0] } : entry;
      if (buttons.includes(event.button)) handler.call(this, event, target);
    }
  }

  _onChangeForm(form: ApplicationOptions["form"], event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm(form: ApplicationOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    if (this.form) await form.handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (form.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: object = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.constructor.name} has no form to submit.`);
    return await handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }

  // Steps for subclasses to fill in.
  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: object): Promise<void> {}
  _onClose(_options: object): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

/** Foundry accepts both mistakes and then misbehaves; the sandbox names them. */
function checkForm(form: HTMLFormElement, owner: string): void {
  if (form.querySelector("form")) throw new Error(`${owner} is a form, and must not hold another.`);
  if (form.querySelector("button:not([type])"))
    throw new Error(`${owner} has a button without a type, which would submit its form.`);
}
