import { addDamageLinks, runCommand } from "./command.ts";
import { refreshOutline, showOutlineOnHover } from "./outline.ts";

export function registerDamage(): void {
  Hooks.once("init", addDamageLinks);
  Hooks.on("chatMessage", (_log, message) => runCommand(message));
  Hooks.on("renderChatMessageHTML", showOutlineOnHover);
  for (const hook of [
    "canvasReady",
    "createChatMessage",
    "updateChatMessage",
    "deleteChatMessage",
  ] as const) {
    Hooks.on(hook, refreshOutline);
  }
}
