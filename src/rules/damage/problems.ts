import type { ArmorData } from "../data/armor.ts";
import type { WeaponData } from "../data/weapon.ts";
import { Refusal, type Phrase } from "../refusal.ts";
import { parseDice } from "./dice.ts";
import { LOCATION_ROLLS } from "./locations.ts";
import { doesDamage, whyNoBody } from "./strike.ts";

export const REDUCTIONS = [0, 25, 50, 75];
export const VULNERABILITIES = [1, 1.5, 2];

type Check = [key: string, wrong: boolean];

function firstProblem(checks: Check[]): Phrase | undefined {
  const key = checks.find(([, wrong]) => wrong)?.[0];
  return key === undefined ? undefined : { key };
}

export function diceProblem(dice: string): Phrase | undefined {
  try {
    parseDice(dice);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.phrase;
    throw error;
  }
}

/**
 * Why an attack makes no sense, if it does not. One that is only unfinished passes, so that a sheet can be
 * filled in one field at a time and in any order.
 */
export function weaponProblem(weapon: WeaponData): Phrase | undefined {
  const damages = doesDamage(weapon);
  const bypasses = weapon.bypass !== "none";
  const pierces = weapon.armorPiercing > 0 || weapon.penetrating > 0;
  const noBody = whyNoBody(weapon) !== null;
  const meetsDefense = damages || weapon.kind === "drain" || weapon.kind === "flash";
  return (
    diceProblem(weapon.dice) ??
    firstProblem([
      ["BS.Problem.MultiplierNeedsKilling", weapon.stunMultiplier !== 0 && weapon.kind !== "killing"],
      ["BS.Problem.NoDefenseToBeat", !meetsDefense && (pierces || bypasses)],
      ["BS.Problem.NeedsDamage", !damages && (weapon.stunOnly || weapon.reducedPenetration)],
      ["BS.Problem.NndPierces", weapon.bypass === "nnd" && pierces],
      ["BS.Problem.StunOnlyDoesBody", weapon.stunOnly && weapon.doesBody],
      ["BS.Problem.NoBodyToSplit", weapon.reducedPenetration && noBody],
      ["BS.Problem.KnockbackBothWays", weapon.doubleKnockback && weapon.noKnockback],
      ["BS.Problem.NoBodyToKnock", weapon.doubleKnockback && (noBody || !damages)],
      ["BS.Problem.AutofireOfOne", weapon.autofire === 1],
    ])
  );
}

export function armorProblem(armor: ArmorData): Phrase | undefined {
  const { activation, reduction, locations } = armor;
  return firstProblem([
    ["BS.Problem.Activation", activation !== 0 && !LOCATION_ROLLS.includes(activation)],
    ["BS.Problem.Reduction", Object.values(reduction).some((percent) => !REDUCTIONS.includes(percent))],
    ["BS.Problem.Vulnerability", !VULNERABILITIES.includes(armor.vulnerability)],
    ["BS.Problem.Locations", locations.some((roll) => !LOCATION_ROLLS.includes(roll))],
  ]);
}
