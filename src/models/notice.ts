import type { NoticeLine } from "../platform/chat.ts";
import type { Phrase } from "../rules/refusal.ts";
import { json, list, text } from "./fields.ts";

const schema = () => {
  return { subject: text(), title: json<Phrase>(), lines: list(json<NoticeLine>()) };
};

export class NoticeModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
