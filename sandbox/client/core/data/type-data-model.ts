import type { DocumentName } from "../../../shared/documents.ts";
import { asData, deepClone } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import type { User } from "../documents/user.ts";
import type { CleanOptions } from "./field.ts";
import { DataModel } from "./model.ts";
import { ObjectField, plain, type SchemaField } from "./object-fields.ts";

/** False cancels. */
export type Verdict = Promise<boolean | undefined>;

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

/** A document's `system`: its subtype's model, or a plain object for a core type that has none. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  #modelFor(source?: Data): typeof TypeDataModel | undefined {
    return CONFIG[this.documentName].dataModels[typeof source?.type === "string" ? source.type : "base"];
  }

  protected override cleanType(value: unknown, options: CleanOptions): unknown {
    const data = plain(value);
    return this.#modelFor(options.source)?.cleanData(data, { ...options, source: data }) ?? data;
  }

  protected override typeFailures(value: unknown, path: string, source?: Data): string[] {
    const model = this.#modelFor(source);
    const type = String(source?.type);
    if (!model) {
      const declared = welcome.manifest.documentTypes?.[this.documentName]?.[type];
      return declared ? [`"${type}" is missing from CONFIG.${this.documentName}.dataModels`] : [];
    }
    const failures = model.schema.failures(value, path);
    if (failures.length === 0) model.validateJoint(asData(value));
    return failures;
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.#modelFor(parent._source);
    if (!Model) return deepClone(value);
    const source = asData(value);
    const model = new Model(source, { parent, adopt: "clean" });
    const hidden = Model.schema
      .keys()
      .find((key) => source[key] !== undefined && Reflect.get(model, key) === undefined);
    if (hidden) throw new Error(`A class field of ${Model.name} hides the schema's "${hidden}".`);
    return model;
  }
}
