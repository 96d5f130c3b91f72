import { OWNERSHIP } from "../../../shared/documents.ts";
import { CONFIG, CONST } from "../config.ts";
import { BooleanField, DocumentIdField, NumberField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { ClientDocument } from "./document.ts";
import { common, image, type Schema, text, typed } from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant" as const;

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true;
  }

  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "";
    this.img ??= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
}
