import { asList, isData } from "../../../shared/objects.ts";
import { type CleanOptions, DataField, type FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

/** `list.0.x` expands to an object with numbered keys, which becomes the whole new list. */
function toList(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return [...(value as Iterable<unknown>)];
  if (!isData(value)) return [value];
  const list: unknown[] = [];
  for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
  return [...list];
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.element = this.adopt(element, "element");
  }

  override descendants(): DataField[] {
    return [this.element, ...this.element.descendants()];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected override cleanType(value: unknown, options: CleanOptions): unknown[] {
    const whole = { ...options, partial: false };
    return toList(value).map((entry) => this.element.clean(entry, whole));
  }

  protected override typeFailures(value: unknown, path: string): string[] {
    const list = asList(value);
    const { min = 0, max = Infinity } = this;
    if (list.length < min || list.length > max) return [`${path} may not have ${list.length} elements`];
    return list.flatMap((entry, index) => this.element.failures(entry, `${path}.${index}`));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? new Set(asList(super.initialize(value, model))) : value;
  }
}
