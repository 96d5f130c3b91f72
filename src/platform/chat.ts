import { Refusal, type Phrase } from "../rules/refusal.ts";
import { nameIsPublic, trueName, uuidOf, type Figure } from "./figures.ts";
import { whileConnected } from "./line.ts";
import { applyChosenMode } from "./versions.ts";

export interface PostOptions {
  speaker?: Figure | null;
  rolls?: Roll[];
  /** `chosen`, the default, follows this user's roll mode. */
  audience?: "chosen" | "everyone" | "gms";
  /** A 16-character id. Posting is skipped when that message exists, so a repeated job posts once. */
  id?: string;
}

/** Posts one of the system's typed messages. Each client draws it from `system`. */
export async function postCard(
  type: ChatMessage.SubType,
  system: object,
  { speaker, rolls = [], audience = "chosen", id }: PostOptions = {},
): Promise<ChatMessage.Stored> {
  const existing = id === undefined ? undefined : game.messages.get(id);
  if (existing) return existing;
  const data = {
    ...(id === undefined ? {} : { _id: id }),
    type,
    system,
    rolls,
    // Core draws the rolls itself when the content has no markup.
    content: "<div></div>",
    // Every player reads the header, so a hidden name stays out of it.
    speaker: speaker && nameIsPublic(speaker) ? { alias: trueName(speaker) } : {},
    whisper: audience === "gms" ? game.users.filter((user) => user.isGM).map((user) => user.id) : [],
  };
  if (audience === "chosen") applyChosenMode(data);
  const posting = whileConnected(ChatMessage.create(data, { keepId: id !== undefined }));
  const message = await posting.catch((error: unknown) => {
    // While the writer changes, the old one and the new may both post it.
    const posted = id === undefined ? undefined : game.messages.get(id);
    if (!posted) throw error;
    return posted;
  });
  if (!message) throw new Refusal("BS.Error.WriteRefused");
  return message;
}

export interface NoticeLine extends Phrase {
  /** It holds figures, so only those who may observe the subject see it. */
  secret?: boolean;
}

/** Posts a small card about someone. `{name}` in each phrase becomes the name that the viewer may see. */
export function postNotice(
  subject: Figure,
  title: Phrase,
  lines: NoticeLine[] = [],
  options: PostOptions = {},
): Promise<ChatMessage.Stored> {
  return postCard("notice", { subject: uuidOf(subject), title, lines }, { speaker: subject, ...options });
}
