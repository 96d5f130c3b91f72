import { deepClone } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import type { DataModel } from "./model.ts";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown) => unknown;
}

export interface CleanOptions {
  /** The value is a patch: absent keys stay absent. */
  partial?: boolean;
  /** The value comes from outside, so models may migrate it. */
  migrate?: boolean;
  /** The whole document, whose type picks the model of `system`. */
  source?: Data;
  /** Collects the paths of keys that the schema lacks. */
  dropped?: string[];
}

/** Options become properties, so subclasses only `declare` theirs. */
export class DataField {
  required = false;
  nullable = false;
  initial: unknown;
  label = "";
  hint = "";
  validationError = "is not a valid value";
  name = "";
  parent?: DataField;
  declare choices?: unknown;
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer?: boolean;

  constructor(readonly options: FieldOptions = {}) {
    // The option `validate` is not the method of that name.
    Object.assign(this, options);
    Reflect.deleteProperty(this, "validate");
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this.cleanType(value, options);
  }

  /** Gives nothing for a valid value. */
  validate(value: unknown): { message: string } | undefined {
    const [message] = this.failures(value, this.fieldPath);
    return message === undefined ? undefined : { message };
  }

  /** One sentence for each thing wrong with a cleaned value. */
  failures(value: unknown, path: string, source?: Data): string[] {
    if (value === undefined) return this.required ? [`${path} may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path} may not be null`];
    const failures = this.typeFailures(value, path, source);
    if (failures.length > 0) return failures;
    try {
      return this.options.validate?.(value) === false ? [`${path} ${this.validationError}`] : [];
    } catch (error) {
      return [`${path}: ${error instanceof Error ? error.message : String(error)}`];
    }
  }

  /** The live value for a stored one. */
  initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  descendants(): DataField[] {
    return [];
  }

  protected adopt<Field extends DataField>(child: Field, name: string): Field {
    if (!(child instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (child.parent) throw new Error(`The field "${name}" already belongs to another parent.`);
    return Object.assign(child, { name, parent: this });
  }

  protected emptyValue(): unknown {
    return undefined;
  }

  protected cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected typeFailures(_value: unknown, _path: string, _source?: Data): string[] {
    return [];
  }
}
