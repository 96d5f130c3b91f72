import { track } from "./core/index.ts";

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Builds an element. Strings among the children stay text; a `false` or absent attribute is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...present(children));
  return element;
}

export function svg(tag: string, attributes: Attributes = {}): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => typeof child === "string" || child instanceof Node);
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes, "aria-hidden": "true" });
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** A button that shows only a Font Awesome icon, with the label as its name and tooltip. */
export function iconButton(
  name: string,
  label: string,
  onClick: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const labels = { class: "icon", "aria-label": label, "data-tooltip-text": label };
  return button({ ...labels, ...attributes }, onClick, icon(`fa-solid fa-${name}`));
}

export function select(
  attributes: Attributes,
  choices: Record<string, string>,
  chosen: string,
  onChange?: (value: string) => unknown,
): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  const element = h("select", attributes, ...options);
  element.addEventListener("change", () => onChange?.(element.value));
  return element;
}

export function formGroup(label: string, control: HTMLElement, hint = ""): HTMLElement {
  return h(
    "div",
    { class: "form-group" },
    h("label", {}, h("span", {}, label), control),
    hint !== "" && h("p", { class: "hint" }, hint),
  );
}

export function parseHtml(html: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.importNode(template.content, true);
}

/** The nearest element, from an event's target upwards, that matches. It may be HTML or SVG. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

export function isTyping(event: Event): boolean {
  return closest(event, "input, textarea, select, [contenteditable]") !== null;
}

export function makeDraggable(element: HTMLElement, data: () => object): void {
  element.draggable = true;
  element.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData("text/plain", JSON.stringify(data())),
  );
}

export function acceptDrops(element: HTMLElement, onDrop: (event: DragEvent) => unknown): void {
  element.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  element.addEventListener("drop", (event) => {
    event.preventDefault();
    onDrop(event);
  });
}

/** Follows a pressed pointer until it is released, reporting how far it has moved. */
export function followPointer(
  start: PointerEvent,
  onMove: (dx: number, dy: number) => void,
  onEnd?: (dx: number, dy: number) => unknown,
): void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener(
    "pointermove",
    (event) => {
      onMove(event.clientX - start.clientX, event.clientY - start.clientY);
    },
    { signal },
  );
  addEventListener(
    "pointerup",
    (event) => {
      listening.abort();
      onEnd?.(event.clientX - start.clientX, event.clientY - start.clientY);
    },
    { signal },
  );
}

/** Wraps a drawing function so that a burst of changes draws once. */
export function coalesced(draw: () => unknown, milliseconds = 0): () => void {
  let waiting = false;
  const drawLater = async (): Promise<void> => {
    waiting = true;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    waiting = false;
    draw();
  };
  return () => {
    if (!waiting) void track(drawLater());
  };
}
