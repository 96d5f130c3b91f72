import { CHARACTERISTICS, type Characteristic } from "../../../rules/data/characteristic.ts";
import type { ItemBase } from "../../../rules/data/item.ts";
import { text } from "./field.ts";
import { option, type Option } from "./form.ts";

export const COUNT = { min: 0, max: 9999 };
export const MODIFIER = { min: -999, max: 999 };

export const ANY_CHARACTERISTIC = [null, ...CHARACTERISTICS];

export function characteristicLabel(key: Characteristic | null): string {
  return key === null ? "BS.Sheet.None" : `BS.Characteristic.${key}`;
}

export function grouping<Data extends ItemBase>(): Option<Data> {
  return option<Data>(text("group"), [], text("slot"));
}

export function senseLabel(sense: string): string {
  return `BS.Choice.sense.${sense}`;
}
