import type { ProseMirrorElement } from "../ux/prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

/** Every enabled, named control of a form, typed, under flat dotted keys. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]")]
      .filter((control) => control.name !== "" && (disabled || !control.matches(":disabled")))
      .filter((control) => readonly || !control.hasAttribute("readonly"));
    for (const name of new Set(controls.map((control) => control.name))) {
      const value = valueOfGroup(controls.filter((control) => control.name === name));
      this.object[name] = value;
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.getAttribute("data-edit") ?? ""] = image.getAttribute("src");
  }
}

function valueOfGroup(controls: Control[]): unknown {
  if (controls.every((control) => control.matches("[type=radio]"))) {
    const chosen = controls.find((control) => control.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

function valueOf(control: Control): unknown {
  const numeric = control.matches("[type=number], [type=range]");
  const type = control.dataset.dtype ?? (numeric ? "Number" : "String");
  if (control instanceof HTMLSelectElement && control.multiple)
    return [...control.selectedOptions].map((option) => cast(option.value, type));
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || type === "Boolean") return control.checked;
    return control.checked ? cast(control.value, type) : null;
  }
  return cast(control.value, type);
}

function cast(value: string, type: string): unknown {
  if (type === "String") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  if (type === "JSON") return JSON.parse(value);
  throw new Error(`The sandbox does not implement data-dtype="${type}".`);
}
