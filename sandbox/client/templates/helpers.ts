import Handlebars from "handlebars";
import { game, unimplemented } from "../core/index.ts";
import { h, type Attributes } from "../dom.ts";

interface Call<Hash> {
  hash: Hash;
}

interface SelectHash {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

function localize(key: unknown, { hash }: Call<Record<string, unknown>>): string {
  return Object.keys(hash).length > 0 ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

function numberFormat(value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>): string {
  const text = Number(value).toFixed(hash.decimals ?? 0);
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

function numberInput(value: number | null, { hash }: Call<Attributes>): Handlebars.SafeString {
  return new Handlebars.SafeString(h("input", { ...hash, type: "number", value }).outerHTML);
}

/** As in Foundry, an array's values are its indexes unless its rows name their own. */
function selectOptions(choices: object, { hash }: Call<SelectHash>): Handlebars.SafeString {
  const { valueAttr = "value", labelAttr = "label", selected } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries<unknown>({ ...choices }).map(([key, choice]) => {
    const row: object = typeof choice === "object" && choice !== null ? choice : { [labelAttr]: choice };
    const label = String(Reflect.get(row, labelAttr));
    return {
      value: String(Reflect.get(row, valueAttr) ?? key),
      label: hash.localize ? game.i18n.localize(label) : label,
      disabled: Boolean(Reflect.get(row, "disabled")),
    };
  });
  if (hash.sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (hash.blank !== undefined)
    options.unshift({
      value: "",
      label: hash.localize ? game.i18n.localize(hash.blank) : hash.blank,
      disabled: false,
    });
  const html = options.map(
    ({ label, ...option }) =>
      h("option", { ...option, selected: chosen.includes(option.value) }, label).outerHTML,
  );
  return new Handlebars.SafeString(html.join(""));
}

/** The helpers that both generations of Foundry provide. Handlebars passes its own options last. */
export const HELPERS: Handlebars.HelperDeclareSpec = {
  localize,
  numberFormat,
  numberInput,
  selectOptions,
  // Foundry marks the result as safe, so users' text must not go through it.
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  ifThen: (condition: unknown, ifTrue: unknown, ifFalse: unknown) => (condition ? ifTrue : ifFalse),
  object: ({ hash }: Call<object>) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  ...Object.fromEntries(
    ["radioBoxes", "formInput", "formGroup", "editor"].map((name) => [
      name,
      () => unimplemented(`The Handlebars helper "${name}"`),
    ]),
  ),
};
