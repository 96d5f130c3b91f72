import { text, type TextField } from "./fields.ts";
import type { ItemBase } from "../rules/data/item.ts";

export function itemBaseFields(): Record<keyof ItemBase, TextField> {
  return { description: text(), group: text(), slot: text(), importKey: text() };
}
