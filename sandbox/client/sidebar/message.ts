import { type ChatMessage, game, Hooks, type Roll } from "../core/index.ts";
import { type Child, h, iconButton, parseHtml } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";

function drawRoll(roll: Roll, visible: boolean): HTMLElement {
  const formula = h("div", { class: "dice-formula" }, visible ? roll.formula : "???");
  return h(
    "div",
    { class: "dice-roll" },
    formula,
    h("div", { class: "dice-total" }, visible ? String(roll.total) : "?"),
  );
}

/** Rolls are drawn only in place of content that is hidden or has no markup of its own. */
async function drawContent(message: ChatMessage): Promise<Child[]> {
  const visible = message.isContentVisible;
  const content = parseHtml(visible ? await TextEditor.enrichHTML(message.content) : "");
  return message.rolls.length > 0 && content.childElementCount === 0
    ? message.rolls.map((roll) => drawRoll(roll, visible))
    : [content];
}

function drawHeader(message: ChatMessage): HTMLElement {
  const visible = message.isContentVisible;
  const time = new Date(message.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
  const remove = iconButton("trash", word("delete"), () => message.delete(), {
    class: "icon message-delete",
  });
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  return h(
    "header",
    { class: "message-header flexrow" },
    h("h4", { class: "message-sender" }, visible ? message.alias : message.author?.name),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      game.user.isGM && remove,
    ),
    visible && recipients !== "" && h("span", { class: "whisper-to" }, `${word("to")}: ${recipients}`),
    h("span", { class: "flavor-text" }, visible ? parseHtml(message.flavor) : word("rolledPrivately")),
  );
}

/** What `ChatMessage#renderHTML` gives. A model's own `renderHTML` replaces all of it, the frame included. */
export async function renderMessage(message: ChatMessage, options: object = {}): Promise<HTMLElement> {
  const model = (message.system ?? {}) as { renderHTML?: (options: object) => Promise<HTMLElement> };
  if (model.renderHTML) {
    const own = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, own);
    return own;
  }
  const content = h("div", { class: "message-content" }, ...(await drawContent(message)));
  const element = h(
    "li",
    { class: "chat-message message flexcol", "data-message-id": message.id },
    drawHeader(message),
    content,
  );
  element.classList.toggle("whisper", message.whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(),
    user: game.user,
    author: message.author,
    alias: message.alias,
  });
  return element;
}
