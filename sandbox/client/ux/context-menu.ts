import { game, Hooks } from "../core/index.ts";
import { button, closest, h } from "../dom.ts";

type Condition = boolean | ((row: HTMLElement) => boolean);

export interface MenuEntry {
  label: string;
  visible?: Condition;
  onClick: (event: Event, row: HTMLElement) => unknown;
}

interface V13Entry {
  name: string;
  condition?: Condition;
  callback: (row: HTMLElement) => unknown;
}

/** Entries that a hook adds must have the running generation's shape. */
function readEntry(entry: Partial<MenuEntry & V13Entry>): MenuEntry {
  const { label, visible, onClick, name, condition, callback } = entry;
  const { generation } = game.release;
  if (generation >= 14 && label && onClick) return { label, visible, onClick };
  if (generation < 14 && name && callback)
    return { label: name, visible: condition, onClick: (_event, row) => callback(row) };
  throw new Error(`The context menu entry "${label ?? name ?? ""}" does not have v${generation}'s shape.`);
}

/** Offers the entries on a right click on a row. The hook is called once, now, and may add more. */
export function attachContextMenu(
  owner: { element: HTMLElement | null },
  rows: string,
  hook: string,
  own: MenuEntry[],
): void {
  const added: Partial<MenuEntry & V13Entry>[] = [];
  Hooks.callAll(hook, owner, added);
  const entries = [...own, ...added.map(readEntry)];
  owner.element?.addEventListener("contextmenu", (event) => {
    const row = closest(event, rows);
    if (!row) return;
    event.preventDefault();
    const shown = entries.filter(({ visible = true }) =>
      typeof visible === "function" ? visible(row) : visible,
    );
    if (shown.length > 0) showMenu(event, row, shown);
  });
}

function showMenu(at: MouseEvent, row: HTMLElement, entries: MenuEntry[]): void {
  document.querySelector("#context-menu")?.remove();
  const items = entries.map(({ label, onClick }) =>
    h(
      "li",
      { class: "context-item" },
      button({}, (event) => onClick(event, row), game.i18n.localize(label)),
    ),
  );
  const menu = document.body.appendChild(h("menu", { id: "context-menu" }, ...items));
  menu.style.left = `${Math.min(at.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(at.clientY, innerHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")?.focus();
  addEventListener(
    "click",
    () => {
      menu.remove();
    },
    { once: true },
  );
}
