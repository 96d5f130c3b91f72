import type { Data } from "../../../shared/world.ts";
import { game } from "../game.ts";
import { unimplemented } from "../strict.ts";
import { track } from "../work.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import { author, image, inDirectory, type Schema, text } from "./schema.ts";
import type { User } from "./user.ts";

type Script = (...values: unknown[]) => Promise<unknown>;

const AsyncFunction = async function () {}.constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro" as const;

  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...inDirectory(),
      type: text({ initial: "chat", choices: ["chat", "script"] }),
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text({ initial: "global" }),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") unimplemented("A chat macro");
    if (!this.canExecute) throw new Error(`You may not run the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker();
    const token = game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.object ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const values = { speaker, actor, token, character: game.user.character, scope, ...scope };
    const script = new AsyncFunction(...Object.keys(values), `{${this.command}\n}`);
    return track(script.apply(this, Object.values(values)));
  }
}
