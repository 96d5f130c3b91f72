import { LOCATION_ROLLS } from "../../../rules/damage/locations.ts";
import { armorProblem, REDUCTIONS, VULNERABILITIES } from "../../../rules/damage/problems.ts";
import { newArmor, VULNERABLE_POOLS, type ArmorData } from "../../../rules/data/armor.ts";
import { SENSES, type DamageType } from "../../../rules/data/weapon.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { COUNT, grouping, senseLabel } from "./common.ts";
import { check, named, number, prose, select, text, within, type Field } from "./field.ts";
import { option, type Form } from "./form.ts";

function reduction(type: DamageType): Field<ArmorData> {
  const percent = select<ArmorData["reduction"], DamageType>(
    type,
    REDUCTIONS,
    (each) => `BS.Choice.reduction.${each}`,
  );
  return within("reduction", percent, named(`${type}Reduction`));
}

function negation(type: DamageType): Field<ArmorData> {
  return within("negation", number(type, COUNT), named(`${type}Negation`));
}

export const ARMOR_FORM: Form<ArmorData> = {
  blank: newArmor(),
  problem: armorProblem,
  sections: { main: [number("rpd", COUNT), number("red", COUNT)], prose: [prose("description")] },
  options: [
    option(number("pd", COUNT)),
    option(number("ed", COUNT)),
    option(number("mental", COUNT)),
    option(number("power", COUNT)),
    option(number("flash", COUNT), [], select("flashSense", SENSES, senseLabel)),
    option(number("hardened", COUNT), "1"),
    option(number("impenetrable", COUNT), "1"),
    option(number("hardensPd", COUNT), [], number("hardensEd", COUNT)),
    option(number("activation", { min: 0, max: 18 }), "14"),
    option(text("condition")),
    option(number("end", COUNT, named("upkeep")), "1"),
    option(number("resistsPd", COUNT), [], number("resistsEd", COUNT)),
    option(reduction("physical"), [], reduction("energy"), reduction("mental"), check("reductionResistant")),
    option(negation("physical"), [], negation("energy"), negation("mental")),
    option(number("knockbackResistance", COUNT)),
    option(
      select("vulnerability", VULNERABILITIES, (times) => `BS.Choice.vulnerability.${times * 100}`),
      "1.5",
      select("vulnerablePool", VULNERABLE_POOLS, (pool) => `BS.Choice.vulnerablePool.${pool}`),
      text("vulnerableTo"),
    ),
    grouping(),
  ],
};

/** The rolls that armor covers, spelled out even when that is all of them. */
export function coveredRolls(locations: readonly number[]): readonly number[] {
  return locations.length > 0 ? locations : LOCATION_ROLLS;
}

/** Uncovers some rolls if all of them are covered, and otherwise covers them. */
export function toggleCoverage(locations: readonly number[], rolls: readonly number[]): number[] {
  const covered = coveredRolls(locations);
  const covering = !rolls.every((roll) => covered.includes(roll));
  const next = LOCATION_ROLLS.filter((roll) => (rolls.includes(roll) ? covering : covered.includes(roll)));
  if (next.length === 0) throw new Refusal("BS.Sheet.Coverage.Nothing");
  return next.length === LOCATION_ROLLS.length ? [] : next;
}

export const COVERAGE_PRESETS = { all: [], helmet: [3, 4, 5], vest: [9, 10, 11, 12, 13] };
