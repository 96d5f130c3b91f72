import { h } from "../dom.ts";
import { DialogV2 } from "./dialog.ts";
import type { Context } from "./options.ts";

/** The sandbox's own small forms: the answers by field name, or null on dismissal. */
export async function ask(title: string, fields: HTMLElement[]): Promise<Context | null> {
  return (await DialogV2.input({ window: { title }, content: h("div", {}, ...fields) })) as Context | null;
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  return (
    (await DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) })) === true
  );
}
