import DOMPurify from "dompurify";
import { game } from "../core/index.ts";
import { h, icon, parseHtml } from "../dom.ts";
import { word } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, Context, RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: "submit" | "button";
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  window?: { title?: string };
  position?: { width?: number };
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitOptions extends DialogOptions {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

/** A question with buttons. The static forms resolve to the answer, or to null on dismissal. */
export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };
  declare readonly options: ApplicationOptions & DialogOptions;

  static wait({ rejectClose, render, close, ...options }: WaitOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, source: DialogV2): Promise<void> => {
        await options.submit?.(result, source);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...options }: WaitOptions): Promise<unknown> {
    const confirm = { action: "ok", label: word("confirm"), icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...options, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...options }: WaitOptions): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static confirm({ yes, no, buttons = [], ...options }: WaitOptions): Promise<unknown> {
    const answers = [
      { action: "yes", label: word("yes"), icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: word("no"),
        icon: "fa-solid fa-xmark",
        default: !yes?.default,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait({ position: { width: 400 }, ...options, buttons: [...answers, ...buttons] });
  }

  override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.options;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length > 0))
      throw new Error("A dialog's content element must be a div without attributes.");
    // An element is taken as trusted markup: its listeners are lost.
    const html =
      typeof content === "string"
        ? DOMPurify.sanitize(content, { USE_PROFILES: { html: true }, SANITIZE_DOM: false })
        : content.innerHTML;
    const main = buttons.find((choice) => choice.default) ?? buttons[0];
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      h("div", { class: "dialog-content standard-form" }, parseHtml(html)),
      h(
        "footer",
        { class: "form-footer" },
        ...buttons.map((choice) => this.#button(choice, choice === main)),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.submitter instanceof HTMLButtonElement) void this._onSubmit(event.submitter, event);
    });
    return Promise.resolve(form);
  }

  #button(
    { action, label, type = "submit", disabled, ...choice }: DialogButton,
    autofocus: boolean,
  ): HTMLElement {
    const attributes = { type, disabled, autofocus, class: choice.class, "data-action": action };
    const element = h(
      "button",
      attributes,
      choice.icon !== undefined && icon(choice.icon),
      game.i18n.localize(label),
    );
    if (type === "button") element.addEventListener("click", (event) => void this._onSubmit(element, event));
    return element;
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    if (!(element instanceof HTMLDialogElement)) return;
    if (this.options.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<void> {
    const choice = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await choice?.callback?.(event, target, this)) ?? choice?.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
