import { game, Hooks, unimplemented } from "../core/index.ts";
import { button, h, icon } from "../dom.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  button?: boolean;
  visible?: boolean;
  onChange?: (event: Event, active: boolean) => unknown;
}

function drawTool(tool: Tool): HTMLElement {
  if (!tool.button) unimplemented("A scene tool that is not a button");
  const title = game.i18n.localize(tool.title);
  return button(
    { "data-tool": tool.name, "aria-label": title },
    (event) => tool.onChange?.(event, true),
    icon(tool.icon),
    title,
  );
}

/** The buttons that a system adds to the token tools. */
export function drawSceneControls(): HTMLElement {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", { tokens: { name: "tokens", tools } });
  const shown = Object.values(tools).filter(({ visible = true }) => visible);
  return h("div", { id: "scene-controls" }, ...shown.sort((a, b) => a.order - b.order).map(drawTool));
}
