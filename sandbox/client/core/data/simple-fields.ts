import { stepsOf } from "../../../shared/documents.ts";
import { isId } from "../../../shared/objects.ts";
import { DataField, type FieldOptions } from "./field.ts";

function isChoice(choices: unknown, value: string | number): boolean {
  if (typeof choices === "function") return isChoice(Reflect.apply(choices, undefined, []), value);
  if (Array.isArray(choices)) return choices.includes(value);
  return !(choices instanceof Object) || Object.hasOwn(choices, value);
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare positive?: boolean;

  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected override cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const { min = -Infinity, max = Infinity, step } = this;
    let number = this.integer ? Math.round(Number(value)) : Number(value);
    if (step) number = Number((Math.round(number / step) * step).toFixed(8));
    return Math.min(max, Math.max(min, number));
  }

  protected override typeFailures(value: unknown, path: string): string[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path} must be a finite number`];
    if (this.positive && value <= 0) return [`${path} must be a positive number`];
    return isChoice(this.choices, value) ? [] : [`${path}: ${value} is not a valid choice`];
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }

  protected override cleanType(value: unknown): unknown {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override typeFailures(value: unknown, path: string): string[] {
    if (typeof value !== "string") return [`${path} must be a string`];
    if (value === "") return this.blank ? [] : [`${path} may not be a blank string`];
    return this.accepts(value) ? [] : [`${path}: "${value}" is not a valid choice`];
  }

  protected accepts(text: string): boolean {
    return isChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }
}

const STARTS_NULL = { nullable: true, blank: false, initial: null };

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  declare categories: string[];
  declare base64?: boolean;

  constructor(options: FieldOptions = {}) {
    super({ ...STARTS_NULL, categories: [], ...options });
    if (this.categories.length === 0) throw new Error("A FilePathField needs categories.");
  }

  protected override accepts(text: string): boolean {
    if (text.startsWith("data:")) return this.base64 === true;
    return this.categories.some((category) => EXTENSIONS[category]?.test(text));
  }
}

export class DocumentIdField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...STARTS_NULL, ...options });
  }

  protected override cleanType(value: unknown): unknown {
    return super.cleanType(value instanceof Object && "id" in value ? value.id : value);
  }

  protected override accepts(text: string): boolean {
    return isId(text);
  }
}

export class DocumentUUIDField extends StringField {
  declare type?: string;

  constructor(options: FieldOptions = {}) {
    super({ required: true, ...STARTS_NULL, ...options });
  }

  protected override accepts(text: string): boolean {
    const [name, id] = stepsOf(text.replace(/^Compendium\.[^.]+\.[^.]+\./, ""))?.at(-1) ?? [];
    return isId(id) && name === (this.type ?? name);
  }
}

export class JSONField extends DataField {
  protected override cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
}
