import { asData, deepClone, mapValues, refill } from "../../../shared/objects.ts";
import { effective, patched, readKey } from "../../../shared/patch.ts";
import type { Data } from "../../../shared/world.ts";
import { reportError } from "../work.ts";
import type { CleanOptions, DataField } from "./field.ts";
import { plain, SchemaField } from "./object-fields.ts";
import { toChanges, toPatch } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The sandbox's own: use the data itself as the source, either cleaning it in place or as already clean. */
  adopt?: "stored" | "clean";
}

export interface SourceOptions {
  dryRun?: boolean;
  diff?: boolean;
  recursive?: boolean;
}

export class DataModelValidationError extends Error {}

const schemas = new WeakMap<object, SchemaField>();

/** Foundry drops these in silence, which is how data gets lost. */
function reportDropped(paths: string[] = []): void {
  for (const path of paths)
    if (path.startsWith("system.")) reportError(`${path} is not in the schema: dropped.`);
}

/** Subclasses are initialized before their own class fields exist, as in Foundry. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperties(this, {
      parent: { value: context.parent ?? null },
      _source: { value: context.adopt ? data : deepClone(plain(data)), writable: true },
    });
    this._configure(context);
    if (context.adopt !== "clean") this.loadSource(context);
    this._initialize();
  }

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(data: Data = {}, options: CleanOptions = {}): Data {
    const migrated: unknown = options.migrate ? this.migrateData(data) : data;
    if (!migrated) throw new Error(`${this.name}.migrateData must return the data.`);
    return asData(this.schema.clean(migrated, { source: data, ...options }));
  }

  static validateJoint(_data: Data): void {}

  static fromSource(data: Data, context?: ModelContext): DataModel {
    return new this(data, context);
  }

  protected get model(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.model.schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries())
      Reflect.set(this, name, field.initialize(this._source[name], this));
  }

  /** Migrates and cleans the data that a model is built from. Updates do not come this way. */
  protected _initializeSource(data: Data, context: ModelContext = {}): Data {
    const dropped = context.adopt ? undefined : [];
    const cleaned = this.model.cleanData(data, { migrate: true, dropped });
    reportDropped(dropped);
    return cleaned;
  }

  protected loadSource(context: ModelContext): void {
    this.#accept(this._initializeSource(this._source, context));
  }

  /** After a change: cleans and validates the source in place. */
  protected cleanSource(): void {
    this.#accept(this.model.cleanData(this._source));
  }

  #accept(cleaned: Data): void {
    this.#validate(cleaned);
    refill(this._source, cleaned);
  }

  reset(): void {
    this._initialize();
  }

  /** What changes would do to the source, cleaned and validated. */
  patchFor(changes: Data, { diff = true, recursive = true }: SourceOptions = {}): Data {
    const keyed = Object.entries(changes).map(([key, value]): [string, unknown] => {
      return [recursive || key === "_id" || readKey(key).verb !== "merge" ? key : `==${key}`, value];
    });
    const dropped: string[] = [];
    const source = this._source;
    const patch = this.model.cleanData(Object.fromEntries(keyed), {
      partial: true,
      migrate: true,
      source,
      dropped,
    });
    reportDropped(dropped);
    const after = this.model.cleanData(patched(source, patch));
    this.#validate(after);
    return diff ? effective(patch, source, after) : patch;
  }

  updateSource(changes: object = {}, options: SourceOptions = {}): Data {
    const patch = this.patchFor(toPatch(changes), options);
    if (!options.dryRun) {
      this.applyPatch(deepClone(patch));
      this.cleanSource();
      this.reset();
    }
    return toChanges(patch);
  }

  protected applyPatch(patch: Data): void {
    refill(this._source, patched(this._source, patch));
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const live = (value: unknown): unknown => {
      if (value instanceof DataModel) return value.toObject(false);
      if (typeof value !== "object" || value === null) return value;
      return Symbol.iterator in value
        ? Array.from(value as Iterable<unknown>, live)
        : mapValues(plain(value), live);
    };
    return mapValues(this.schema.fields, (_field, name) => live(Reflect.get(this, name)));
  }

  toJSON(): Data {
    return this.toObject();
  }

  #validate(data: Data): void {
    const failures = this.schema.failures(data, this.model.name, data);
    if (failures.length > 0) throw new DataModelValidationError(`Validation failed: ${failures.join("; ")}`);
    this.model.validateJoint(data);
  }
}
