import type { Dice, Extra } from "../../rules/damage/dice.ts";
import { lookUp, type Entry } from "./entry.ts";

/** Despite its name, `MINUSONEPIP` adds a whole die less 1. */
const ENDINGS: Record<string, Extra> = { PLUSONEPIP: "pip", PLUSONEHALFDIE: "half", MINUSONEPIP: "minusOne" };

export function isDiceEnding(xmlid: string): boolean {
  return Object.hasOwn(ENDINGS, xmlid);
}

/** The dice of a power whose levels are whole dice. */
export function diceOf(entry: Entry): Dice {
  const extra = entry.adders.map((adder) => lookUp(ENDINGS, adder.xmlid)).find(Boolean);
  return { whole: entry.levels, extra: extra ?? "none" };
}
