import { button, closest, followPointer, h, icon, iconButton } from "../dom.ts";
import { word } from "../words.ts";
import { game } from "../core/index.ts";
import type { ApplicationOptions, HeaderControl, Position } from "./options.ts";

const MINIMUM = { width: 200, height: 80 };

/** A window's header, content area and handles. It outlives the renders inside it. */
export class Frame {
  readonly title = h("h1", { class: "window-title" });
  readonly controlsDropdown = h("menu", { class: "controls-dropdown", hidden: true });
  readonly controls = iconButton(
    "ellipsis-vertical",
    word("moreControls"),
    () => this.controlsDropdown.toggleAttribute("hidden"),
    { class: "header-control icon", "data-action": "toggleControls" },
  );
  readonly close = h(
    "button",
    { type: "button", class: "header-control icon", "data-action": "close", "aria-label": word("close") },
    icon("fa-solid fa-xmark"),
  );
  readonly header: HTMLElement;
  readonly content: HTMLElement;

  constructor(element: HTMLElement, options: ApplicationOptions["window"], place: (to: Position) => void) {
    const badge = options.icon !== "" && icon(`window-icon ${options.icon}`);
    this.header = h("header", { class: "window-header" }, badge, this.title, this.controls, this.close);
    this.content = h(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
    element.append(this.header, this.controlsDropdown, this.content);

    this.header.addEventListener("pointerdown", (event) => {
      if (closest(event, "button")) return;
      const { left, top } = element.getBoundingClientRect();
      followPointer(event, (dx, dy) => {
        place({ left: left + dx, top: top + dy });
      });
    });
    if (!options.resizable) return;
    element
      .appendChild(h("div", { class: "window-resize-handle" }))
      .addEventListener("pointerdown", (event) => {
        event.preventDefault();
        const { width, height } = element.getBoundingClientRect();
        followPointer(event, (dx, dy) => {
          place({
            width: Math.max(MINIMUM.width, width + dx),
            height: Math.max(MINIMUM.height, height + dy),
          });
        });
      });
  }

  showControls(controls: HeaderControl[]): void {
    this.controls.hidden = controls.length === 0;
    this.controlsDropdown.replaceChildren(...controls.map((control) => this.#entry(control)));
  }

  #entry(control: HeaderControl): HTMLElement {
    const choose = (event: MouseEvent): void => {
      this.controlsDropdown.hidden = true;
      control.onClick?.(event);
    };
    const label = game.i18n.localize(control.label);
    return h(
      "li",
      { class: "header-control" },
      button({ "data-action": control.action }, choose, icon(control.icon ?? ""), label),
    );
  }
}

/** Sizes and places a window inside the viewport. A new one opens beside the sidebar, clear of the tokens. */
export function placeWindow(element: HTMLElement, position: Position): Position {
  const { style } = element;
  style.width = typeof position.width === "number" ? `${position.width}px` : "";
  style.height = typeof position.height === "number" ? `${position.height}px` : "";
  const { offsetWidth: width, offsetHeight: height } = element;
  const edge = document.querySelector("#sidebar")?.getBoundingClientRect().left ?? innerWidth;
  const preferredLeft = element instanceof HTMLDialogElement ? (innerWidth - width) / 2 : edge - width - 8;
  const left = Math.max(0, Math.min(position.left ?? preferredLeft, innerWidth - width));
  const top = Math.max(0, Math.min(position.top ?? (innerHeight - height) / 2, innerHeight - height));
  style.left = `${left}px`;
  style.top = `${top}px`;
  return { ...position, left, top };
}
