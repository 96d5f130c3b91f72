import morphdom from "morphdom";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const CONTROLS = "input, select, textarea";

/** Controls whose text is newer than the document: still being typed, or on its way to the server. */
const typing = new WeakSet<Element>();
const saving = new WeakMap<Element, number>();
/** The latest rendering of each control that was passed over for that reason. */
const passedOver = new WeakMap<Element, Element>();

function isAhead(control: Element): boolean {
  return typing.has(control) || Boolean(saving.get(control));
}

/** The candidate that an event began in. `instanceof` would fail in a detached window. */
export function reached<Found extends Element>(
  candidates: Iterable<Found>,
  { target }: Event,
): Found | undefined {
  return [...candidates].find((element) => element.contains(target as Node | null));
}

/** A rendering's one root, for the document that `beside` is in. */
export function parseElement(beside: Element, html: string): HTMLElement {
  const holder = beside.ownerDocument.createElement("template");
  holder.innerHTML = html;
  const element = holder.content.querySelector<HTMLElement>("*");
  if (!element) throw new Error("A template rendered nothing.");
  return element;
}

/**
 * Makes a drawn element match a fresh rendering without replacing it, so that focus, scrolling,
 * half-typed text and a click in progress all survive. `data-key` marks what may come, go or move.
 */
export function patch(drawn: Element, fresh: Element, { withRoot = false } = {}): void {
  const around = drawn.parentElement ?? drawn;
  const focused = around.querySelector<HTMLElement>(":focus");
  const input = around.querySelector<HTMLInputElement>("input[type=text]:focus");
  const before = input?.value;
  morphdom(drawn, fresh, {
    childrenOnly: !withRoot,
    getNodeKey: (node: Node & Partial<Pick<Element, "getAttribute">>) => node.getAttribute?.("data-key"),
    onBeforeElUpdated: (from, to) => {
      if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
      if (from.matches(CONTROLS)) {
        if (isAhead(from)) passedOver.set(from, to);
        return !isAhead(from);
      }
      // Equal markup can be skipped, unless it holds a control, whose value is not in its markup.
      return !from.isEqualNode(to) || from.querySelector(CONTROLS) !== null;
    },
  });
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus();
  // Otherwise the next keys would be appended to a value that the user has not seen.
  if (input && input.value !== before) input.select();
}

/** Calls `save` for each control that the user changes, then shows what was stored, by `redraw` if need be. Attach it once. */
export function onEdit(
  root: HTMLElement,
  save: (control: Control) => Promise<unknown>,
  redraw?: () => unknown,
): void {
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (control: Control, event: HTMLElementEventMap[Type]) => unknown,
  ): void => {
    root.addEventListener(type, (event) => {
      const control = (event.target as Element).closest<Control>(CONTROLS);
      if (control) listener(control, event);
    });
  };

  const commit = async (control: Control): Promise<void> => {
    typing.delete(control);
    passedOver.delete(control);
    saving.set(control, (saving.get(control) ?? 0) + 1);
    try {
      await save(control);
    } finally {
      saving.set(control, (saving.get(control) ?? 1) - 1);
      // A save that lands has everything else drawn again by itself.
      const fresh = passedOver.get(control);
      passedOver.delete(control);
      if (fresh) patch(control, fresh, { withRoot: true });
      else redraw?.();
    }
  };

  listen("input", (control) => typing.add(control));
  // `-7` typed over `-7` is no change to the browser, but it is 7 more damage.
  listen("focusout", (control) => typing.has(control) && commit(control));
  listen("focusin", selectFigure);
  listen("keydown", (control, event) => {
    if (event.key !== "Enter" || !control.matches("input")) return;
    // Leaving the input commits it, with no submission of the whole form.
    event.preventDefault();
    control.blur();
    control.focus();
  });
  listen("change", commit);
}

/** A figure is replaced, not added to: `-7` typed into 20 must not read `20-7`. */
function selectFigure(control: Control): void {
  if ("select" in control && control.matches("[data-pool-input], .bs-number")) control.select();
}
