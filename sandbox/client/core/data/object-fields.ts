import { asData, isData, mapValues } from "../../../shared/objects.ts";
import { readKey } from "../../../shared/patch.ts";
import type { Data } from "../../../shared/world.ts";
import { type CleanOptions, DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

/** A model stands for its source, and what is no object for an empty one. */
export function plain(value: unknown): Data {
  if (isData(value)) return value;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return {};
  return "toObject" in value ? (value as DataModel).toObject() : { ...value };
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override cleanType(value: unknown, options: CleanOptions): unknown;
  protected override cleanType(value: unknown): unknown {
    return plain(value);
  }
}

/** An object whose keys each have a field. */
abstract class KeyedField extends ObjectField {
  protected abstract fieldFor(key: string): DataField | undefined;

  protected override cleanType(value: unknown, options: CleanOptions): Data {
    const cleaned: Data = {};
    for (const [key, given] of Object.entries(plain(value))) {
      const { name, verb } = readKey(key);
      const field = this.fieldFor(name);
      if (given === undefined) continue;
      if (!field || (verb !== "merge" && !options.partial)) options.dropped?.push(`${this.fieldPath}.${key}`);
      else if (verb === "delete") cleaned[key] = null;
      else cleaned[key] = field.clean(given, verb === "replace" ? { ...options, partial: false } : options);
    }
    return cleaned;
  }
}

export class SchemaField extends KeyedField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options: FieldOptions = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }

  get(name: string): DataField | undefined {
    return this.fieldFor(name);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  getField(path: string): DataField | undefined {
    const wanted = [this.fieldPath, path].filter(Boolean).join(".");
    return this.descendants().find(({ fieldPath }) => fieldPath === wanted);
  }

  override descendants(): DataField[] {
    return Object.values(this.fields).flatMap((field) => [field, ...field.descendants()]);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isData(value)
      ? mapValues(this.fields, (field, name) => field.initialize(value[name], model))
      : value;
  }

  protected fieldFor(key: string): DataField | undefined {
    return this.has(key) ? this.fields[key] : undefined;
  }

  protected override emptyValue(): unknown {
    return this.cleanType({}, {});
  }

  protected override cleanType(value: unknown, options: CleanOptions): Data {
    const given = super.cleanType(value, options);
    if (options.partial) return given;
    return mapValues(this.fields, (field, name) => {
      if (name in given) return given[name];
      const initial = field.getInitialValue(options.source);
      return isData(initial) ? field.clean(initial, options) : initial;
    });
  }

  protected override typeFailures(value: unknown, path: string, source?: Data): string[] {
    const data = asData(value);
    return this.entries().flatMap(([name, field]) => field.failures(data[name], `${path}.${name}`, source));
  }
}

export class TypedObjectField extends KeyedField {
  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override descendants(): DataField[] {
    return [this.element, ...this.element.descendants()];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  protected fieldFor(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }

  protected override typeFailures(value: unknown, path: string): string[] {
    return Object.entries(asData(value)).flatMap(([key, entry]) =>
      this.element.failures(entry, `${path}.${key}`),
    );
  }
}
