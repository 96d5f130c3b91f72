import type { DocumentName } from "../../../shared/documents.ts";
import { deepClone } from "../../../shared/objects.ts";
import { listed } from "../../../shared/store.ts";
import type { Data, Stored } from "../../../shared/world.ts";
import { Collection } from "../collection.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import { reportError } from "../work.ts";
import type { ClientDocument } from "./document.ts";

/** The documents of one kind in a parent, or in the world. */
export class DocumentCollection<T extends ClientDocument = ClientDocument> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(
    readonly documentName: DocumentName,
    readonly parent: ClientDocument | null = null,
  ) {
    super();
  }

  get documentClass(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  get #stored(): Stored[] {
    return listed(this.parent?._source ?? welcome.world, this.documentName);
  }

  /** Follows the stored list. With `reset`, documents that stay start again from their source too. */
  sync({ reset = false } = {}): void {
    const stored = this.#stored;
    const ids = new Set(stored.map(({ _id }) => _id));
    for (const id of [...this.keys(), ...this.invalidDocumentIds]) if (!ids.has(id)) this.#forget(id);
    for (const source of stored) {
      const document = this.get(source._id);
      if (document?._source !== source) {
        if (!this.invalidDocumentIds.has(source._id)) this.#load(source);
      } else if (reset) document.reset();
    }
  }

  /** Takes up a change to one stored document, which may have made it valid or invalid. */
  reload(id: string): void {
    const source = this.#stored.find(({ _id }) => _id === id);
    if (source) this.#load(source);
  }

  getInvalid(id: string): ClientDocument | undefined {
    const source = this.#stored.find(({ _id }) => _id === id);
    if (!source || !this.invalidDocumentIds.has(id)) return undefined;
    const cleaned = this.documentClass.cleanData(deepClone(source), { migrate: true });
    return new this.documentClass(cleaned, { parent: this.parent, adopt: "clean" });
  }

  fromCompendium(document: ClientDocument): Data {
    const kept = Object.entries(document.toObject()).filter(
      ([key]) => !["_id", "folder", "ownership"].includes(key),
    );
    return { ...Object.fromEntries(kept), _stats: { compendiumSource: document.uuid } };
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }

  #forget(id: string): void {
    this.delete(id);
    this.invalidDocumentIds.delete(id);
  }

  #load(source: Stored): void {
    const document = this.get(source._id);
    try {
      if (document) document.adoptSource(source);
      else
        this.set(source._id, new this.documentClass(source, { parent: this.parent, adopt: "stored" }) as T);
      this.invalidDocumentIds.delete(source._id);
    } catch (cause) {
      this.delete(source._id);
      this.invalidDocumentIds.add(source._id);
      reportError(`${this.documentName} ${source._id} is invalid. ${String(cause)}`);
    }
  }
}
