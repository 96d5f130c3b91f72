import type { DocumentName } from "../../../shared/documents.ts";
import { asList, randomID } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { type CleanOptions, DataField, type FieldOptions } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import { ObjectField, plain } from "../data/object-fields.ts";
import { DocumentIdField, FilePathField, NumberField, StringField } from "../data/simple-fields.ts";
import { TypeDataField } from "../data/type-data-model.ts";
import { game } from "../game.ts";
import type { ClientDocument } from "./document.ts";

export type Schema = Record<string, DataField>;

/** Each element stays the same object, since it is the source of its own document. */
export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: DocumentName) {
    super({ required: true, initial: () => [] });
  }

  protected override cleanType(value: unknown, { dropped }: CleanOptions): Data[] {
    const { documentClass } = CONFIG[this.documentName];
    return asList(value).map((given) => {
      const source = dropped
        ? documentClass.cleanData(plain(given), { migrate: true, dropped })
        : plain(given);
      source._id ??= randomID();
      return source;
    });
  }

  override initialize(_value: unknown, parent: DataModel): unknown {
    const collection = (parent as ClientDocument).getEmbeddedCollection(this.documentName);
    collection.sync({ reset: true });
    return collection;
  }
}

export const text = (options?: FieldOptions): DataField => new StringField({ required: true, ...options });

export const number = (initial: number, options?: FieldOptions): DataField =>
  new NumberField({ required: true, nullable: false, initial, ...options });

export const image = (initial: unknown = null): DataField =>
  new FilePathField({ categories: ["IMAGE"], base64: true, initial });

export const common = (): Schema => ({
  _id: new DocumentIdField(),
  flags: new ObjectField(),
  _stats: new ObjectField(),
});

export const named = (): Schema => ({ ...common(), name: text({ blank: false }), sort: number(0) });

/** For what a sidebar directory lists. */
export const inDirectory = (): Schema => ({
  ...named(),
  folder: new DocumentIdField(),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export const typed = (name: DocumentName, initial?: string): Schema => ({
  type: text({ initial, choices: () => game.documentTypes[name] }),
  system: new TypeDataField(name),
});

/** Stored as an id; live, the document or null. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly lookUp: (id: string) => ClientDocument | undefined,
    options?: FieldOptions,
  ) {
    super(options);
  }

  override initialize(id: unknown): unknown {
    return typeof id === "string" ? (this.lookUp(id) ?? null) : null;
  }
}

export const author = (): DataField =>
  new ForeignDocumentField((id) => game.users.get(id), { initial: () => game.userId });
