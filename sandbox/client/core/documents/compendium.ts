import type { DocumentName } from "../../../shared/documents.ts";
import { uuidOf } from "../../../shared/permissions.ts";
import type { PackEntry } from "../../../shared/protocol.ts";
import type { Stored } from "../../../shared/world.ts";
import { Collection } from "../collection.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import { game } from "../game.ts";
import { unimplemented } from "../strict.ts";
import { track } from "../work.ts";
import type { ClientDocument } from "./document.ts";

export interface IndexEntry extends Stored {
  uuid: string;
  name: string;
  type?: string;
  img?: string;
}

export class CompendiumCollection {
  readonly locked = true;
  readonly collection: string;
  readonly index = new Collection<IndexEntry>();
  #documents?: Promise<ClientDocument[]>;

  constructor(readonly metadata: PackEntry) {
    this.collection = `${welcome.manifest.id}.${metadata.name}`;
    for (const entry of welcome.indexes[metadata.name] ?? []) {
      const uuid = uuidOf(`Compendium.${this.collection}`, metadata.type, entry._id);
      this.index.set(entry._id, { ...entry, name: String(entry.name), uuid });
    }
  }

  get documentName(): DocumentName {
    return this.metadata.type;
  }

  /** Only v14 translates a label. */
  get title(): string {
    return welcome.generation >= 14 ? game.i18n.localize(this.metadata.label) : this.metadata.label;
  }

  get visible(): boolean {
    return game.user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }

  getIndex({ fields = [] } = {}): Promise<Collection<IndexEntry>> {
    if (fields.length > 0) unimplemented("Indexing more fields");
    return Promise.resolve(this.index);
  }

  getDocuments(query?: object): Promise<ClientDocument[]> {
    if (query) unimplemented("A compendium query");
    return (this.#documents ??= track(this.#load()));
  }

  async getDocument(id: string): Promise<ClientDocument | undefined> {
    return (await this.getDocuments()).find((document) => document.id === id);
  }

  async #load(): Promise<ClientDocument[]> {
    const response = await fetch(`packs/${this.metadata.name}`);
    const { documentClass } = CONFIG[this.documentName];
    return ((await response.json()) as Stored[]).map(
      (source) => new documentClass(source, { pack: this.collection }),
    );
  }
}
