import { asData } from "../../../shared/objects.ts";
import { patched } from "../../../shared/patch.ts";
import type { Data } from "../../../shared/world.ts";
import { CONFIG, CONST } from "../config.ts";
import { welcome } from "../connection.ts";
import { SchemaField } from "../data/object-fields.ts";
import type { Verdict } from "../data/type-data-model.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { shell } from "../shell.ts";
import { expandObject, getProperty } from "../utils.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { ClientDocument } from "./document.ts";
import { ActiveEffect } from "./effect.ts";
import type { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import { EmbeddedCollectionField, image, inDirectory, type Schema, typed } from "./schema.ts";
import { type TokenLook, tokenLook } from "./token-schema.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Artwork {
  img: string;
  texture: { src: string };
}

const artworkFor = (source: Data): Artwork =>
  (CONFIG.Actor.documentClass as typeof Actor).getDefaultArtwork(source);

export class Actor extends ClientDocument {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare readonly parent: TokenDocument | null;
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: TokenLook;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...inDirectory(),
      ...typed("Actor"),
      img: image((source: Data) => artworkFor(source).img),
      prototypeToken: new SchemaField(tokenLook()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): Artwork {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    const types = game.documentTypes.Item;
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return this.allApplicableEffects().filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  allApplicableEffects(): ActiveEffect[] {
    const transferred = this.items.contents.flatMap(({ effects }) =>
      effects.filter(({ transfer }) => transfer),
    );
    return [...this.effects, ...transferred];
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
    if (welcome.generation >= 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(welcome.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: "initial" | "final"): void {
    if (phase !== "final")
      this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
  }

  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const artwork = artworkFor(this._source);
    const own = this.img === artwork.img ? artwork.texture.src : this.img;
    const src = texture.src === CONST.DEFAULT_TOKEN ? own : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }

  getRollData(): unknown {
    return this.system;
  }

  /** A world actor's include its unlinked tokens, unless `linked` is set. */
  getDependentTokens({
    scenes,
    linked = false,
  }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    const searched = [scenes ?? game.scenes.contents].flat();
    if (this.token) return searched.includes(this.token.parent) ? [this.token] : [];
    return searched.flatMap(({ tokens }) =>
      tokens.filter(({ actorId, actorLink }) => actorId === this.id && (actorLink || !linked)),
    );
  }

  /** Only those on the scene in view. */
  getActiveTokens(linked = false, document = false): object[] {
    const tokens = this.getDependentTokens({ scenes: shell.viewedScene() ?? [], linked });
    return document ? tokens : tokens.flatMap(({ object }) => object ?? []);
  }

  getTokenDocument(data: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const look = { ...asData(this._source.prototypeToken), name: this.prototypeToken.name || this.name };
    const source = patched({ ...look, actorId: this.id }, expandObject(data));
    return Promise.resolve(new CONFIG.Token.documentClass(source, context) as TokenDocument);
  }

  /** As in core, a bar is kept between 0 and its maximum. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<unknown> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const max = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.min(max, Math.max(0, wanted)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(
    id: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const effect = await ActiveEffect.fromStatusEffect(id, { parent: this });
    const present = this.effects.filter((other) =>
      effect.id ? other.id === effect.id : other.statuses.size === 1 && other.statuses.has(id),
    );
    if (present.length > 0) {
      if (options.active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map((other) => other.id),
      );
      return false;
    }
    if (options.active === false) return undefined;
    if (options.overlay) effect.updateSource({ flags: { core: { overlay: true } } });
    return ActiveEffect.create(effect, { parent: this, keepId: true });
  }
}
