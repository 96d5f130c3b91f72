import { type Session, track } from "../core/index.ts";
import { instances } from "../applications/application.ts";
import { stage, startCanvas, tokens } from "../canvas/canvas.ts";
import { listenToGestures } from "../canvas/gestures.ts";
import { startHud } from "../canvas/hud.ts";
import { closest, h, icon, isTyping } from "../dom.ts";
import { openByUuid } from "../sidebar/entry.ts";
import { Sidebar } from "../sidebar/sidebar.ts";
import { notifications } from "../ux/notifications.ts";
import { startTooltips } from "../ux/tooltip.ts";
import { word } from "../words.ts";
import { Hotbar } from "./hotbar.ts";
import { drawSceneControls } from "./scene-controls.ts";
import { drawTopBar } from "./top-bar.ts";

/** The `ui` global. As in Foundry, it is empty until after `setup`. */
export const ui: Record<string, unknown> = {};

/** Escape closes the open menu, or else every window, or else lets go of the tokens. */
function dismiss(event: KeyboardEvent): void {
  if (event.key !== "Escape" || event.defaultPrevented || isTyping(event)) return;
  const menu = document.querySelector("#context-menu");
  const windows = [...instances.values()].filter(({ hasFrame }) => hasFrame);
  if (menu) menu.remove();
  else if (windows.length > 0) for (const application of windows) void application.close();
  else tokens.releaseAll();
}

function listenToContentLinks(): void {
  addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void track(openByUuid(uuid));
  });
  addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]")?.dataset;
    if (link) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: link.type, uuid: link.uuid }));
  });
}

export async function drawPage(session: Session): Promise<void> {
  const sidebar = new Sidebar();
  const hotbar = new Hotbar();
  Object.assign(ui, { notifications, sidebar, hotbar }, sidebar.tabs);
  const board = h(
    "div",
    { id: "board", tabindex: 0, "data-empty": word(session.canvas ? "noScene" : "canvasOff") },
    stage,
  );
  const hint =
    session.hint !== undefined && h("p", { id: "hint" }, icon("fa-solid fa-lightbulb"), session.hint);
  const help = h("p", { id: "help" }, word("help"));
  const table = h(
    "main",
    { id: "table" },
    hint,
    board,
    h("div", { id: "table-footer" }, drawSceneControls(), hotbar.element, help),
  );
  document.body.append(table, sidebar.element, notifications.element);

  startTooltips();
  listenToContentLinks();
  addEventListener("keydown", dismiss);
  await sidebar.render();
  if (session.canvas) {
    startCanvas();
    startHud();
    listenToGestures();
  }
  table.before(drawTopBar(session));
}
