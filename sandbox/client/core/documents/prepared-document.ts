import { childrenOf, COLLECTIONS, type DocumentName } from "../../../shared/documents.ts";
import { asList, randomID } from "../../../shared/objects.ts";
import { patchDocument } from "../../../shared/store.ts";
import type { Data } from "../../../shared/world.ts";
import { DataModel, type ModelContext, type SourceOptions } from "../data/model.ts";
import { plain } from "../data/object-fields.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { attempt } from "../work.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { ClientDocument } from "./document.ts";

/** A document's data: its source, its embedded documents and the order of preparation. */
export abstract class PreparedDocument extends DataModel {
  static documentName: DocumentName;

  declare readonly parent: ClientDocument | null;
  declare readonly pack: string | null;
  declare system: TypeDataModel | Data | undefined;
  declare private readonly embedded: Map<DocumentName, DocumentCollection>;
  declare private initializing: boolean;

  get documentName(): DocumentName {
    return (this.constructor as typeof PreparedDocument).documentName;
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: ModelContext): void {
    const self = this as PreparedDocument as ClientDocument;
    const collections = childrenOf(this.documentName).map(
      (name) => [name, new DocumentCollection(name, self)] as const,
    );
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      embedded: { value: new Map(collections) },
      initializing: { value: false, writable: true },
    });
  }

  protected override _initialize(): void {
    this.initializing = true;
    try {
      super._initialize();
    } finally {
      this.initializing = false;
    }
    // A parent that is starting again prepares its children itself, after its base data.
    if (!this.parent?.initializing) prepare(this);
  }

  /** Starts again from stored data that has changed or been replaced. */
  adoptSource(source: Data): void {
    const replaced = source !== this._source;
    this._source = source;
    if (replaced) this.loadSource({ parent: this.parent, adopt: "stored" });
    else this.cleanSource();
    this.reset();
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of this.embedded.values()) for (const child of collection) prepare(child);
  }

  prepareDerivedData(): void {}

  getEmbeddedCollection(name: string): DocumentCollection {
    const found = [...this.embedded].find(([kind]) => kind === name || COLLECTIONS[kind] === name);
    if (!found) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return found[1];
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  /** Throws unless every embedded document is valid. */
  requireValidChildren(): void {
    for (const [name, { invalidDocumentIds }] of this.embedded)
      if (invalidDocumentIds.size > 0) throw new Error(`An embedded ${name} failed validation.`);
  }

  /** A listed child that exists already is patched, and any other is added. */
  override patchFor(changes: Data, options: SourceOptions = {}): Data {
    const own = { ...changes };
    const children: Data = {};
    for (const [name, collection] of this.embedded) {
      const key = COLLECTIONS[name];
      const replaces = options.recursive === false || `==${key}` in own;
      const given = own[`==${key}`] ?? own[key];
      if (!given) continue;
      children[replaces ? `==${key}` : key] = asList(given).map((entry) => {
        const data = plain(entry);
        const child = replaces ? undefined : collection.get(data._id as string | undefined);
        if (child) return { ...child.patchFor(data), _id: child.id };
        const fresh = { ...data, _id: data._id ?? randomID() };
        return new collection.documentClass(fresh, { parent: collection.parent }).toObject();
      });
      for (const handled of [key, `==${key}`]) Reflect.deleteProperty(own, handled);
    }
    return { ...super.patchFor(own, options), ...children };
  }

  protected override applyPatch(patch: Data): void {
    patchDocument({ name: this.documentName, data: this._source }, patch);
  }
}

function prepare(document: PreparedDocument): void {
  attempt(() => {
    document.prepareData();
  });
}
