import type { WeaponData } from "../data/weapon.ts";
import { NO_DICE, type Dice, type Extra } from "./dice.ts";

/** Damage Classes in one die. */
export const NORMAL_DIE = 1;
export const EFFECT_DIE = 2;
export const KILLING_DIE = 3;

export const STR_PER_DIE = 5;

/** The share of a die that each ending is worth. Killing dice climb in thirds. */
function shares(perDie: number): Record<Extra, number> {
  return perDie === KILLING_DIE
    ? { none: 0, pip: 1 / 3, half: 2 / 3, minusOne: 2 / 3 }
    : { none: 0, pip: 1 / 4, half: 1 / 2, minusOne: 3 / 4 };
}

export function classesPerDie({
  kind,
  against,
  bypass,
}: Pick<WeaponData, "kind"> & Partial<Pick<WeaponData, "against" | "bypass">>): number {
  if (kind === "killing") return KILLING_DIE;
  if (kind === "flash" || kind === "presence") return NORMAL_DIE;
  const plain = kind === "normal" && against !== "mental" && (bypass ?? "none") === "none";
  return plain ? NORMAL_DIE : EFFECT_DIE;
}

/** Whole on the Killing ladder; 2½d6 Normal is 2.5. */
export function damageClassesOf({ whole, extra }: Dice, perDie: number): number {
  return whole * perDie + shares(perDie)[extra] * perDie;
}

/** The best dice that so many Damage Classes buy. */
export function diceFor(classes: number, perDie: number): Dice {
  if (classes <= 0) return NO_DICE;
  const dice = classes / perDie + 1e-9;
  const whole = Math.floor(dice);
  const share = shares(perDie);
  return { whole, extra: (["half", "pip"] as const).find((extra) => share[extra] <= dice - whole) ?? "none" };
}

/** Climbs or descends the ladder, never below nothing. Dice written as d6-1 stay so where they can. */
export function addDamageClasses(dice: Dice, classes: number, perDie: number): Dice {
  if (classes % perDie !== 0) return diceFor(damageClassesOf(dice, perDie) + classes, perDie);
  const whole = dice.whole + classes / perDie;
  return whole < 0 ? NO_DICE : { whole, extra: dice.extra };
}

/** Normal dice: one for each full 5 STR, and a half for 3 or 4 left over. Presence Attacks count PRE alike. */
export function strengthDice(strength: number): Dice {
  if (strength <= 0) return NO_DICE;
  return { whole: Math.floor(strength / STR_PER_DIE), extra: strength % STR_PER_DIE >= 3 ? "half" : "none" };
}
