import { readNumber, type Bounds } from "./numbers.ts";

/** One input of a sheet: how stored data is shown as text, and how typed text is stored. */
export interface Field<Data> {
  /** Its place in the data, which names its input. */
  path: string;
  /** Language keys. */
  label: string;
  hint: string;
  control: "text" | "number" | "prose" | "check" | "select";
  choices?: Choice[];
  show: (data: Data) => string;
  /** Throws a `Refusal` when the text is no value of this field. */
  set: (data: Data, typed: string) => Data;
  placeholder?: (data: Data) => string | number;
  /** Hides the field while it means nothing. */
  when?: (data: Data) => boolean;
}

export interface Choice {
  value: string;
  label: string;
}

/** What a ticked checkbox shows and types. */
export const TICKED = "on";

type Extras<Data> = Partial<Pick<Field<Data>, "label" | "hint" | "placeholder" | "when">>;

/** The language keys of a field or option. */
export function named(id: string): Pick<Field<never>, "label" | "hint"> {
  return { label: `BS.Field.${id}.Label`, hint: `BS.Field.${id}.Hint` };
}

function field<Data extends Record<Key, Value>, Key extends string, Value>(
  key: Key,
  control: Field<Data>["control"],
  show: (value: Value) => string,
  read: (typed: string) => Value,
): Field<Data> {
  return {
    path: key,
    ...named(key),
    control,
    show: (data) => show(data[key]),
    set: (data, typed) => ({ ...data, [key]: read(typed) }),
  };
}

export function text<Data extends Record<Key, string>, Key extends string>(
  key: Key,
  read: (typed: string) => string = (typed) => typed.trim(),
): Field<Data> {
  return field<Data, Key, string>(key, "text", String, read);
}

export function prose<Data extends Record<Key, string>, Key extends string>(key: Key): Field<Data> {
  return field<Data, Key, string>(key, "prose", String, String);
}

/** One entry on each line, since a name may hold a comma. */
export function lines<Data extends Record<Key, string[]>, Key extends string>(
  key: Key,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  const read = (typed: string): string[] => typed.split("\n").flatMap((line) => line.trim() || []);
  return { ...field<Data, Key, string[]>(key, "prose", (entries) => entries.join("\n"), read), ...extras };
}

export function check<Data extends Record<Key, boolean>, Key extends string>(
  key: Key,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  const show = (ticked: boolean): string => (ticked ? TICKED : "");
  return { ...field<Data, Key, boolean>(key, "check", show, (typed) => typed === TICKED), ...extras };
}

/** Left blank, it is 0. */
export function number<Data extends Record<Key, number>, Key extends string>(
  key: Key,
  bounds: Bounds,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  const read = (typed: string): number => readNumber(typed.trim() || "0", bounds);
  return { ...field<Data, Key, number>(key, "number", String, read), ...extras };
}

/** Left blank, it follows the rules' own figure, which is its placeholder. */
export function override<Data extends Record<Key, number | null>, Key extends string>(
  key: Key,
  bounds: Bounds,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  const read = (typed: string): number | null => (typed.trim() ? readNumber(typed, bounds) : null);
  return { ...field<Data, Key, number | null>(key, "number", textOf, read), ...extras };
}

export function select<Data extends Record<Key, string | number | null>, Key extends string>(
  key: Key,
  values: readonly NoInfer<Data>[Key][],
  labelOf: (value: NoInfer<Data>[Key]) => string,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  return {
    path: key,
    ...named(key),
    control: "select",
    choices: values.map((value) => ({ value: textOf(value), label: labelOf(value) })),
    show: (data) => textOf(data[key]),
    set: (data, typed) => {
      const value = values.find((choice) => textOf(choice) === typed);
      return value === undefined ? data : { ...data, [key]: value };
    },
    ...extras,
  };
}

/** A field of an object inside the data. */
export function within<Data, Key extends keyof Data & string>(
  key: Key,
  inner: Field<NoInfer<Data>[Key]>,
  extras: Extras<NoInfer<Data>> = {},
): Field<Data> {
  const { label, hint, control, choices } = inner;
  return {
    label,
    hint,
    control,
    choices,
    path: `${key}.${inner.path}`,
    show: (data) => inner.show(data[key]),
    set: (data, typed) => ({ ...data, [key]: inner.set(data[key], typed) }),
    ...extras,
  };
}

function textOf(value: string | number | null): string {
  return String(value ?? "");
}
