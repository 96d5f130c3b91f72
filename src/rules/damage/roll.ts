import type { WeaponData } from "../data/weapon.ts";
import { range, sum } from "../numbers.ts";
import type { Ruleset } from "../rulesets.ts";
import { faceCount, parseDice, readDice, type Dice, type Die } from "./dice.ts";
import { locationAt, type HitLocation, type LocationId } from "./locations.ts";
import { decide, type Switch } from "./steps.ts";
import { usesLocation, type DamageOptions, type Strike } from "./strike.ts";

const FLAT_MULTIPLIER = 3;
/** Where a hit lands when nothing was rolled for it. */
export const CHEST = 10;

/** Dice with the faces that they show. */
export interface Throw {
  dice: Dice;
  faces: readonly number[];
}

/** All that the rules need to know of a throw. */
export interface Count {
  total: number;
  normalBody: number;
  /** The BODY of the first half of the dice, for Reduced Penetration. */
  firstHalf: number;
}

export function throwOf({ weapon, faces }: Strike): Throw {
  const dice = parseDice(weapon.dice);
  if (!weapon.standardEffect) return { dice, faces };
  // Standard Effect counts 3 for each die and 1 for a half die.
  return {
    dice,
    faces: range(1, faceCount(dice)).map((nth) => (nth > dice.whole && dice.extra === "half" ? 1 : 3)),
  };
}

/** What one die adds. The middle one of an odd number is shared between the halves. */
export function countDie(weapon: WeaponData, dice: Dice, die: Die, index: number): Count {
  const body = weapon.kind === "killing" ? die.value : die.body;
  const inFirstHalf = Math.min(1, Math.max(0, faceCount(dice) / 2 - index));
  return { total: die.value, normalBody: die.body, firstHalf: Math.ceil(body * inFirstHalf) };
}

/** Adds what no die shows: the pip, and the least that Killing damage does. */
export function finishCount(weapon: WeaponData, dice: Dice, count: Count): Count {
  const total = count.total + (dice.extra === "pip" ? 1 : 0);
  if (weapon.kind !== "killing" || (dice.whole === 0 && dice.extra === "none")) return { ...count, total };
  const lonePip = faceCount(dice) === 0;
  return { ...count, total: Math.max(1, total), normalBody: lonePip ? 1 : count.normalBody };
}

export function countOf(weapon: WeaponData, { dice, faces }: Throw): Count {
  const counts = readDice(dice, faces).map((die, index) => countDie(weapon, dice, die, index));
  const all = (key: keyof Count): number => sum(counts.map((count) => count[key]));
  return finishCount(weapon, dice, {
    total: all("total"),
    normalBody: all("normalBody"),
    firstHalf: all("firstHalf"),
  });
}

export function rolledBody(weapon: WeaponData, count: Count): number {
  return weapon.kind === "killing" ? count.total : count.normalBody;
}

/** 5e counts a Flash's half die only on a 6. */
export function flashSegments({ dice, faces }: Throw, ruleset: Ruleset): number {
  const counts = (die: Die): boolean => die.kind !== "half" || ruleset.edition === "6e" || die.face === 6;
  return sum(readDice(dice, faces).map((die) => (counts(die) ? die.body : 0)));
}

export function locationOf({ weapon, location }: Strike, options: DamageOptions): HitLocation | null {
  return location && usesLocation(weapon, options.multiplier) ? locationAt(location) : null;
}

export function multiplierLevels({ overruled }: DamageOptions): Switch {
  return decide(overruled, "stunMultiplier");
}

/** What turns the dice's total into STUN: 1 unless the attack is Killing. */
export function multiplierOf(strike: Strike, options: DamageOptions): number {
  const { weapon, multiplier, multiplierFace: face } = strike;
  if (weapon.kind !== "killing") return 1;
  if (multiplier) return multiplier;
  const fromDie = (shown: number): number =>
    options.ruleset.multiplierDie === "half" ? Math.ceil(shown / 2) : Math.max(1, shown - 1);
  const base =
    locationOf(strike, options)?.killingStun ??
    (face && options.multiplier !== "flat" ? fromDie(face) : FLAT_MULTIPLIER);
  return Math.max(1, base + (multiplierLevels(options).ignored ? 0 : weapon.stunMultiplier));
}

/** The attacker's part of a hit, which tells nothing about any target. */
export interface Rolled {
  dice: Die[];
  pip: boolean;
  total: number;
  /** Killing BODY, or Normal BODY: the Segments of a Flash, the BODY of an Entangle. */
  body: number;
  stun: number;
  /** Null unless the attack is Killing. */
  multiplier: number | null;
  location: LocationId | null;
}

export function readStrike(strike: Strike, options: DamageOptions): Rolled {
  const { weapon } = strike;
  const thrown = throwOf(strike);
  const count = countOf(weapon, thrown);
  const multiplier = multiplierOf(strike, options);
  return {
    dice: readDice(thrown.dice, thrown.faces),
    pip: thrown.dice.extra === "pip",
    total: count.total,
    body: weapon.kind === "flash" ? flashSegments(thrown, options.ruleset) : rolledBody(weapon, count),
    stun: count.total * multiplier,
    multiplier: weapon.kind === "killing" ? multiplier : null,
    location: locationOf(strike, options)?.id ?? null,
  };
}
