import { asList } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import { CONST } from "../config.ts";
import { ArrayField } from "../data/list-fields.ts";
import { SchemaField } from "../data/object-fields.ts";
import { BooleanField, DocumentIdField, JSONField, StringField } from "../data/simple-fields.ts";
import type { Verdict } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import { game } from "../game.ts";
import { shell } from "../shell.ts";
import { attempt } from "../work.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import { withMode } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import { author, common, number, type Schema, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  token: string | null;
  actor: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

const isEvaluated = (json: unknown): boolean => (JSON.parse(String(json)) as Data).evaluated === true;

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage" as const;

  declare author: User | null;
  declare style: number;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const id = (): DocumentIdField => new DocumentIdField();
    return {
      ...common(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: author(),
      timestamp: number(0, { initial: () => Date.now() }),
      flavor: text(),
      content: text(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new JSONField({ validate: isEvaluated, validationError: "must be evaluated" })),
      sound: text({ nullable: true }),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const given = token && "document" in token ? token.document : token;
    const [implied] = actor
      ? [actor.token, ...actor.getActiveTokens(false, true)].filter(Boolean)
      : shell.controlledTokens();
    const placed = given ?? (implied as TokenDocument | undefined);
    const who = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? scene ?? shell.viewedScene())?.id ?? null,
      token: placed?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? (placed ?? who ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    return game.users.filter((user) => (wanted === "gm" ? user.isGM : user.name.toLowerCase() === wanted));
  }

  static applyRollMode(data: Data, mode: string): Data {
    return withMode(data, "rollMode", mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    return withMode(data, "messageMode", mode);
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll is drawn for everyone; only its content is not for them. */
  override get visible(): boolean {
    return this.isRoll || this.isContentVisible;
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && !(this.blind && this.isRoll);
  }

  override prepareDerivedData(): void {
    const revived = asList(this._source.rolls).map((json) => attempt(() => Roll.fromJSON(String(json))));
    this.rolls = revived.filter((roll) => roll instanceof Roll);
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // The option is documented only for a message that has rolls.
    if (!this.isRoll) return undefined;
    for (const key of ["rollMode", "messageMode"])
      if (options[key]) this.updateSource(withMode({}, key, options[key]));
    return undefined;
  }

  /** A model's own `renderHTML` replaces the whole message, frame and all. */
  renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own: unknown = this.system && Reflect.get(this.system, "renderHTML");
    if (typeof own === "function") return Reflect.apply(own, this.system, [options]) as Promise<HTMLElement>;
    return shell.renderMessage(this, options);
  }
}
