import { decimal } from "../../../platform/i18n.ts";
import { Refusal, type Phrase } from "../../../rules/refusal.ts";
import { TICKED, type Choice, type Field } from "./field.ts";

/** Fields that stay behind "Add" until they are in use. The first names the option. */
export interface Option<Data> {
  fields: [Field<Data>, ...Field<Data>[]];
  /** What adding it types into its fields, in order. */
  start: string[];
}

/** A sheet's inputs, as data. */
export interface Form<Data> {
  /** The data of a new document. */
  blank: Data;
  sections: Record<string, Field<Data>[]>;
  options?: Option<Data>[];
  /** Why a combination makes no sense. */
  problem?: (data: Data) => Phrase | null | undefined;
}

export interface FieldView extends Pick<Field<never>, "label" | "hint" | "control"> {
  name: string;
  value: string;
  /** For a text area, whose line breaks an indented partial would pad. */
  lines: string[];
  ticked: boolean;
  placeholder: string;
  choices: (Choice & { selected: boolean })[];
}

export interface OptionView {
  id: string;
  first: FieldView;
  others: FieldView[];
}

export interface FormView {
  sections: Record<string, FieldView[]>;
  options: OptionView[];
  offered: OptionView[];
}

/** A form filled with one document's data. Each edit gives the top-level keys to update, or throws a `Refusal`. */
export interface Editor {
  view: (opened?: ReadonlySet<string>) => FormView;
  /** Undefined for an input that the form does not describe. */
  type: (name: string, typed: string) => object | undefined;
  add: (optionId: string) => object;
  remove: (optionId: string) => object;
}

export function option<Data>(
  first: Field<Data>,
  start: string | string[] = [],
  ...others: Field<Data>[]
): Option<Data> {
  return { fields: [first, ...others], start: [start].flat() };
}

export function editor<Data extends object>(form: Form<Data>, data: Data): Editor {
  const options = form.options ?? [];
  const fields = [...Object.values(form.sections).flat(), ...options.flatMap((each) => each.fields)];

  const fill = (optionId: string, textFor: (field: Field<Data>, start?: string) => string): object => {
    const chosen = options.find((each) => each.fields[0].path === optionId);
    const filled = chosen?.fields.reduce(
      (edited, field, index) => field.set(edited, textFor(field, chosen.start[index])),
      data,
    );
    return changes(form, data, filled ?? data);
  };

  return {
    view: (opened = new Set()) => formView(form, data, opened),
    type: (name, typed) => {
      const field = fields.find(({ path }) => `system.${path}` === name);
      return field && changes(form, data, field.set(data, typed));
    },
    add: (optionId) => fill(optionId, (field, start) => start ?? field.show(data)),
    remove: (optionId) => fill(optionId, (field) => field.show(form.blank)),
  };
}

function changes<Data extends object>(form: Form<Data>, before: Data, after: Data): object {
  const problem = form.problem?.(after);
  // Data that arrived with a problem must stay editable, or it could never be mended.
  if (problem && !form.problem?.(before)) throw new Refusal(problem.key, problem.data);
  const earlier = new Map<string, unknown>(Object.entries(before));
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== earlier.get(key)));
}

function formView<Data>(form: Form<Data>, data: Data, opened: ReadonlySet<string>): FormView {
  const views = (fields: Field<Data>[]): FieldView[] =>
    fields.filter((field) => field.when?.(data) ?? true).map((field) => fieldView(field, data));

  const view: FormView = { sections: {}, options: [], offered: [] };
  for (const [id, fields] of Object.entries(form.sections)) view.sections[id] = views(fields);
  for (const { fields } of form.options ?? []) {
    const [first, ...others] = fields;
    const shown =
      opened.has(first.path) || fields.some((field) => field.show(data) !== field.show(form.blank));
    const entry = { id: first.path, first: fieldView(first, data), others: views(others) };
    if (shown) view.options.push(entry);
    else if (first.when?.(data) ?? true) view.offered.push(entry);
  }
  return view;
}

export function fieldView<Data>(field: Field<Data>, data: Data): FieldView {
  const { label, hint, control, choices = [] } = field;
  const shown = control === "number" ? decimal : String;
  const value = shown(field.show(data));
  return {
    name: `system.${field.path}`,
    label,
    hint,
    control,
    value,
    lines: value.split("\n"),
    ticked: value === TICKED,
    placeholder: shown(field.placeholder?.(data) ?? ""),
    choices: choices.map((choice) => ({ ...choice, selected: choice.value === value })),
  };
}
