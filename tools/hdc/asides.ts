import type { AttackPlan } from "../../src/rules/combat/acting/types.ts";
import type { ManeuverData } from "../../src/rules/data/maneuver.ts";
import type { WeaponData } from "../../src/rules/data/weapon.ts";
import type { ExpectedAttack, ExpectedFile } from "./expected.ts";

interface Case {
  expected: ExpectedAttack;
  edition: ExpectedFile["edition"];
  plan: AttackPlan | undefined;
  weapon: WeaponData | undefined;
  maneuver: ManeuverData | undefined;
  /** Every result that is listed for this same attack in this same situation. */
  alsoListed: string[];
}

/** Kinds of case that another system plays and ours does not, or plays by another rule. */
const ASIDES: [reason: string, applies: (known: Case) => boolean][] = [
  ["Boostable Charges are left to the GM.", ({ expected }) => (expected.with.boostableCharges ?? 0) > 0],
  ["Transform is kept as text.", ({ expected }) => expected.attack.xmlid === "TRANSFORM"],
  [
    "Fighting underwater is left to the GM.",
    ({ expected }) => /underwater/.test(expected.with.situation ?? ""),
  ],
  [
    "6e's optional limit on doubling is not played.",
    ({ expected, edition }) => edition === "6e" && expected.with.doublingLimit === true,
  ],
  [
    "The same attack is listed with two results, and the other agrees.",
    ({ plan, alsoListed }) => alsoListed.includes(plan?.weapon.dice ?? ""),
  ],
  ["STR below 0 adds nothing, and takes nothing away.", ({ expected }) => (expected.with.str ?? 0) < 0],
  [
    "A Move By with a weapon halves STR and nothing else, and 5e's limit on doubling covers velocity on Killing damage.",
    ({ expected: { attack, with: given } }) =>
      attack.standardManeuver === "MOVEBY" && given.weapon !== undefined,
  ],
  [
    "A ranged maneuver needs a ranged weapon, and a hand-to-hand one a melee weapon.",
    ({ weapon, maneuver }) =>
      weapon !== undefined && maneuver !== undefined && weapon.ranged !== maneuver.ranged,
  ],
  [
    "In 6e, what advantages leave of a Damage Class buys a half die or nothing, never a pip.",
    ({ expected, edition, weapon }) =>
      edition === "6e" && weapon?.kind === "normal" && expected.dice.endsWith("+1"),
  ],
];

/** Why Hero Designer's own total with STR may differ from the rules'. */
export function asideForExport(weapon: WeaponData | undefined): string | undefined {
  if (!weapon) return undefined;
  if (weapon.strMinimum > 0 && !weapon.description.includes("STR Minimum")) {
    return "Hero Designer ignores a STR Minimum that was typed as a custom modifier.";
  }
  return weapon.dice.endsWith("-1")
    ? "A d6-1 Killing die is 2 Damage Classes, and added STR climbs from there."
    : undefined;
}

export function asideFor(known: Case): string | undefined {
  return ASIDES.find(([, applies]) => applies(known))?.[0];
}
