import { t } from "../../../platform/i18n.ts";
import type { Form } from "../forms/form.ts";

export interface Row {
  id: string;
  name: string;
  img: string | null | undefined;
}

export function rowOf(actor: Actor.Implementation, { id, name }: Omit<Row, "img">): Row {
  return { id, name, img: actor.items.get(id)?.img };
}

/** An item's options in a few words each, such as "Armor Piercing 1", leaving out those that its row shows. */
export function optionsInUse<Data>(form: Form<Data>, data: Data, except: string[]): string[] {
  return (form.options ?? [])
    .flatMap(({ fields }) => fields)
    .filter((field) => !except.includes(field.path) && field.show(data) !== field.show(form.blank))
    .map(({ label, control, choices, show }) => {
      const value = choices?.find((choice) => choice.value === show(data))?.label ?? show(data);
      if (control === "text") return value;
      return control === "check" ? t(label) : figure(label, value);
    });
}

export function joined(parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A label's key with its value, such as "OCV 5". */
export function figure(label: string, value: string | number): string {
  return t("BS.Sheet.Figure", { label, value });
}
