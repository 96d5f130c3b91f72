import { drawCard } from "./registry.ts";

export class CardMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const frame = await super.renderHTML(options);
    const content = frame.querySelector<HTMLElement>(".message-content");
    if (content) await drawCard(this, content);
    return frame;
  }
}
