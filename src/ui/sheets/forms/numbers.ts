import { Refusal } from "../../../rules/refusal.ts";

export interface Bounds {
  min: number;
  max: number;
  fractional?: boolean;
}

const FRACTIONS: Record<string, string> = { "¼": ".25", "½": ".5", "¾": ".75" };

/** Reads a number as people type it: `+2`, `−1`, `1,5`, `1½`, or a roll such as `11-`. */
export function readNumber(typed: string, { min, max, fractional = false }: Bounds): number {
  const text = typed
    .trim()
    .replace(/[−–]/g, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)-$/, "")
    .replace(/,(?=\d{1,2}$)/, ".")
    .replace(/\s*([¼½¾])$/, (_, fraction: string) => FRACTIONS[fraction] ?? "");
  const value = /^[+-]?(\d+|\d*\.\d{1,2})$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max && (fractional || Number.isInteger(value))) return value;
  throw new Refusal(fractional ? "BS.Sheet.NotANumber" : "BS.Sheet.NotAWholeNumber", { typed, min, max });
}
