// Each field states `required`, `nullable` and `initial`, because Foundry's defaults allow undefined.
import type { AnyObject } from "fvtt-types/utils";
import { recordOf } from "../rules/numbers.ts";

const { fields } = foundry.data;
type Field = foundry.data.fields.DataField.Any;
type Schema = foundry.data.fields.DataSchema;

interface Limits {
  min?: number;
  max?: number;
}

export type NumberField = foundry.data.fields.NumberField<
  { required: true; nullable: false; initial: number },
  number,
  number,
  number
>;
export type OptionalNumberField = foundry.data.fields.NumberField<
  { required: true; nullable: true; initial: null },
  number | null,
  number | null,
  number | null
>;
export type TextField<Text extends string | null = string> = foundry.data.fields.StringField<
  { required: true },
  Text,
  Text,
  Text
>;
export type FlagField = foundry.data.fields.BooleanField<
  { required: true; initial: boolean },
  boolean,
  boolean,
  boolean
>;
/** Foundry's types want an object literal's type here, which an interface is not. */
type Literal<Value> = { [Key in keyof Value]: Value[Key] } & AnyObject;
export type JsonField<Value extends AnyObject> = foundry.data.fields.ObjectField<
  { required: true },
  Value,
  Value,
  Value
>;

export function decimal(initial: number, limits: Limits & { integer?: boolean } = {}): NumberField {
  return new fields.NumberField({ required: true, nullable: false, initial, ...limits });
}

export function integer(initial: number, limits: Limits = {}): NumberField {
  return decimal(initial, { integer: true, ...limits });
}

/** A whole number that is never negative. */
export function count(initial = 0, max?: number): NumberField {
  return integer(initial, max === undefined ? { min: 0 } : { min: 0, max });
}

export function optionalNumber(
  limits: Limits & { integer?: boolean } = { integer: true },
): OptionalNumberField {
  return new fields.NumberField({ required: true, nullable: true, initial: null, ...limits });
}

export function text(initial = ""): TextField {
  const options = { required: true, nullable: false, blank: true, initial } as const;
  return new fields.StringField(options);
}

export function choice<Choice extends string>(
  choices: readonly Choice[],
  initial: NoInfer<Choice>,
): TextField<Choice> {
  const options = { required: true, nullable: false, choices: [...choices], initial } as const;
  return new fields.StringField(options);
}

export function optionalChoice<Choice extends string>(choices: readonly Choice[]): TextField<Choice | null> {
  const options = { required: true, nullable: true, choices: [...choices], initial: null } as const;
  return new fields.StringField(options);
}

export function flag(initial = false): FlagField {
  return new fields.BooleanField({ required: true, initial });
}

export function group<Fields extends Schema>(schema: Fields): foundry.data.fields.SchemaField<Fields> {
  return new fields.SchemaField<Fields>(schema);
}

/** A group with the same kind of field for each key. */
export function groupOf<Key extends string, Value extends Field>(
  keys: readonly Key[],
  field: (key: Key) => Value,
): foundry.data.fields.SchemaField<Record<Key, Value>> {
  return group(recordOf(keys, field));
}

/** Replaced whole on each update. */
export function list<Element extends Field>(element: Element): foundry.data.fields.ArrayField<Element> {
  return new fields.ArrayField(element);
}

/** Data that only our code writes, stored unchecked. Updates merge into it, and its keys hold no dot. */
export function json<Value extends object>(): JsonField<Literal<Value>> {
  return new fields.ObjectField<{ required: true }, Literal<Value>, Literal<Value>, Literal<Value>>({
    required: true,
  });
}
