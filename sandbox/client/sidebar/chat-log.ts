import Handlebars from "handlebars";
import { ChatMessage, game, Hooks, reportError, Roll, track } from "../core/index.ts";
import type { Context, RenderOptions } from "../applications/options.ts";
import { h, select } from "../dom.ts";
import { attachContextMenu } from "../ux/context-menu.ts";
import { notifications } from "../ux/notifications.ts";
import { word } from "../words.ts";
import { SidebarPanel } from "./panel.ts";

function modePicker(): HTMLElement {
  const v14 = game.release.generation >= 14;
  const key = v14 ? "messageMode" : "rollMode";
  const modes: Record<string, string> = v14
    ? {
        public: word("public"),
        gm: word("toGm"),
        blind: word("blind"),
        self: word("self"),
        ic: word("inCharacter"),
      }
    : { publicroll: word("public"), gmroll: word("toGm"), blindroll: word("blind"), selfroll: word("self") };
  const current = String(game.settings.get("core", key));
  return select({ id: "chat-mode", "aria-label": word("visibility") }, modes, current, (mode) =>
    game.settings.set("core", key, mode),
  );
}

export class ChatLog extends SidebarPanel {
  static override DEFAULT_OPTIONS = { id: "chat" };
  readonly #log = h("ol", {
    id: "chat-log",
    class: "chat-log themed theme-light",
    tabindex: 0,
    "aria-label": word("chat"),
    "data-empty": word("noMessages"),
  });
  readonly #drawn = new Map<string, HTMLElement>();
  #queue = Promise.resolve();

  override _renderHTML(): Promise<HTMLElement[]> {
    const input = h("textarea", {
      id: "chat-message",
      rows: 1,
      placeholder: word("message"),
      "aria-label": word("message"),
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      const text = input.value.trim();
      input.value = "";
      if (text !== "")
        void track(
          this.processMessage(
            game.release.generation >= 14 ? `<p>${Handlebars.escapeExpression(text)}</p>` : text,
          ),
        );
    });
    return Promise.resolve([this.#log, h("div", { class: "chat-form" }, input, modePicker())]);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    // Another panel opening above it must not push the newest message out of view.
    new ResizeObserver(() => {
      this.scrollBottom();
    }).observe(this.#log);
    attachContextMenu(this, "[data-message-id]", "getChatMessageContextOptions", []);
    for (const verb of ["create", "update", "delete"])
      Hooks.on(`${verb}ChatMessage`, (message: ChatMessage) => void this.updateMessage(message));
    await Promise.all(
      game.messages.contents
        .sort((a, b) => a.timestamp - b.timestamp)
        .map((message) => this.updateMessage(message)),
    );
  }

  /** Draws, redraws or removes a message. One at a time, so that the log keeps its order. */
  updateMessage(message: ChatMessage): Promise<void> {
    return (this.#queue = track(this.#queue.then(() => this.#draw(message)).catch(reportError)));
  }

  async #draw(message: ChatMessage): Promise<void> {
    const prior = this.#drawn.get(message.id);
    if (!game.messages.has(message.id) || !message.visible) {
      prior?.remove();
      this.#drawn.delete(message.id);
      return;
    }
    const element = await message.renderHTML();
    const atBottom = this.#log.scrollHeight - this.#log.scrollTop - this.#log.clientHeight < 8;
    this.#drawn.set(message.id, element);
    if (prior) prior.replaceWith(element);
    else this.#log.append(element);
    if (atBottom || !prior) this.scrollBottom();
  }

  scrollBottom(): void {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  async processMessage(message: string): Promise<void> {
    const speaker = ChatMessage.getSpeaker();
    if (!Hooks.call("chatMessage", this, message, { user: game.user.id, speaker })) return;
    const [, command, formula = ""] = /^(?:<p>)?\/(\w+)\s*([^<]*)/.exec(message) ?? [];
    if (command === undefined) await ChatMessage.implementation.create({ content: message, speaker });
    else if (command === "r" || command === "roll") await new Roll(formula).toMessage({ speaker });
    else notifications.warn(`${word("unknownCommand")}: /${command}`);
  }
}
