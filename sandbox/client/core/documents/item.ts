import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { ClientDocument } from "./document.ts";
import type { ActiveEffect } from "./effect.ts";
import { EmbeddedCollectionField, image, inDirectory, type Schema, typed } from "./schema.ts";

export class Item extends ClientDocument {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare readonly parent: Actor | null;
  declare img: string;
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...inDirectory(),
      ...typed("Item"),
      img: image((source: Data) => (CONFIG.Item.documentClass as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
