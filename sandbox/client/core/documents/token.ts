import { childrenOf, COLLECTIONS, type DocumentName, OWNERSHIP } from "../../../shared/documents.ts";
import { asData, deepClone } from "../../../shared/objects.ts";
import { applyDelta } from "../../../shared/store.ts";
import type { Data, Stored } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { ObjectField } from "../data/object-fields.ts";
import { BooleanField, DocumentIdField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { shell } from "../shell.ts";
import { strict } from "../strict.ts";
import { getProperty } from "../utils.ts";
import { attempt } from "../work.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Point } from "./grid.ts";
import type { Scene } from "./scene.ts";
import { number, type Schema } from "./schema.ts";
import { type TokenLook, tokenLook } from "./token-schema.ts";
import type { User } from "./user.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

/** Stored, but reached only through the token's actor. */
class DeltaField extends ObjectField {
  override initialize(): unknown {
    return strict("TokenDocument#delta", {});
  }
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends ClientDocument implements TokenLook {
  static override documentName = "Token" as const;

  declare readonly parent: Scene;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare displayName: number;
  declare displayBars: number;
  declare disposition: number;
  declare texture: TokenLook["texture"];
  declare bar1: TokenLook["bar1"];
  declare bar2: TokenLook["bar2"];

  static override defineSchema(): Schema {
    return {
      ...tokenLook(),
      _id: new DocumentIdField(),
      actorId: new DocumentIdField(),
      delta: new DeltaField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      sort: number(0),
      hidden: new BooleanField(),
      locked: new BooleanField(),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<unknown[]> {
    const scene = tokens[0]?.parent.id;
    const joined = combat ?? ((await CONFIG.Combat.documentClass.create({ scene, active: true })) as Combat);
    const rows = tokens
      .filter((token) => joined.getCombatantsByToken(token).length === 0)
      .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent.id, actorId, hidden }));
    return joined.createEmbeddedDocuments("Combatant", rows);
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const known = syntheticActors.get(this);
    if (known?.id === base.id) return known;
    const source = deepClone(this.mergedWith(base));
    const actor = attempt(
      () => new CONFIG.Actor.documentClass(source, { parent: this, adopt: "stored" }) as Actor,
    );
    if (actor) syntheticActors.set(this, actor);
    return actor ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): object | null {
    return shell.tokenObject(this);
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  /** The sandbox's own: rebuilds the unlinked actor, if one was built. Only the lists named may have changed. */
  refreshActor(lists: DocumentName[] = childrenOf("Actor")): Actor | undefined {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!base || actor?.id !== base.id) return undefined;
    const kept = childrenOf("Actor").flatMap((name) => (lists.includes(name) ? [] : COLLECTIONS[name]));
    const entries = Object.entries(this.mergedWith(base));
    actor.adoptSource(
      Object.fromEntries(
        entries.map(([key, value]) => [
          key,
          kept.some((list) => list === key) ? actor._source[key] : deepClone(value),
        ]),
      ),
    );
    return actor;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("delta" in changes || "actorLink" in changes) this.refreshActor()?.render();
    super._onUpdate(changes, options, userId);
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getSize(): { width: number; height: number } {
    const { size } = this.parent.grid;
    return { width: this.width * size, height: this.height * size };
  }

  getCenterPoint(): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: this.x + width / 2, y: this.y + height / 2, elevation: this.elevation };
  }

  getBarAttribute(bar: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[bar].attribute;
    if (!attribute) return null;
    const found = getProperty(this.actor?.system, attribute);
    const stored = (path: string): boolean => getProperty(this.actor?._source.system, path) !== undefined;
    if (typeof found === "number")
      return { type: "value", attribute, value: found, editable: stored(attribute) };
    const { value, max } = asData(found);
    if (typeof value !== "number" || typeof max !== "number") return null;
    return { type: "bar", attribute, value, max, editable: stored(`${attribute}.value`) };
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }

  private mergedWith(base: Actor): Stored {
    return applyDelta(base._source as Stored, asData(this._source.delta));
  }
}
