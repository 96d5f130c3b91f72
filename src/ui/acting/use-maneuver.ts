import { defend } from "../../actions/acting/defend.ts";
import { areaFor } from "../../actions/area.ts";
import { attack } from "../../actions/attack/attack.ts";
import { figureOf, targetedFigures, type Figure } from "../../platform/figures.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { findManeuver, isAttack, suits, usesVelocity } from "../../rules/combat/acting/maneuvers.ts";
import { inMeters, inUnits } from "../../rules/combat/acting/range.ts";
import { METERS_PER_INCH } from "../../rules/damage/points.ts";
import { Refusal } from "../../rules/refusal.ts";
import { askAttackOptions } from "../options/ask.ts";
import { askFields } from "../sheets/ask.ts";
import { number, type Field } from "../sheets/forms/field.ts";

const LONGEST_DIVE = 99;

/** Uses a standard maneuver, or a martial one by its item's id. Options open with Shift, or when the maneuver needs a figure. */
export async function useManeuver(
  actor: Actor.Implementation,
  id: string,
  { shiftKey = false }: { shiftKey?: boolean } = {},
  targets: Figure[] = targetedFigures(),
): Promise<void> {
  const maneuver = findManeuver(actor.plain, id, currentRuleset());
  if (!isAttack(maneuver)) {
    const meters = id === "diveForCover" ? await askDiveMeters() : 0;
    if (meters !== null) await defend(actor, id, { meters });
    return;
  }
  const weapon = suits(maneuver, null)
    ? null
    : actor.plain.weapons.find(({ system }) => suits(maneuver, system));
  if (weapon === undefined) throw new Refusal("BS.Acting.Refusal.NoSuitableWeapon");
  const attacker = figureOf(actor);
  const area = weapon ? areaFor({ attacker, weapon: weapon.system, targets }) : undefined;
  const asks =
    shiftKey ||
    weapon !== null ||
    maneuver.repeats ||
    (usesVelocity(maneuver) && maneuver.group !== "martial");
  const choices = asks
    ? await askAttackOptions(attacker, weapon, targets, { maneuver: id, area })
    : { maneuver: id };
  if (choices) await attack({ attacker, weapon, choices, targets, area });
}

async function askDiveMeters(): Promise<number | null> {
  const ruleset = currentRuleset();
  const shortest = { distance: inUnits(METERS_PER_INCH, ruleset) };
  const words = { label: `BS.Options.DiveDistance.${ruleset.edition}`, hint: "BS.Options.DiveHint" };
  const field: Field<typeof shortest> = number("distance", { min: 1, max: LONGEST_DIVE }, words);
  const answer = await askFields("BS.Maneuver.Name.diveForCover", [field], shortest);
  return answer && inMeters(answer.distance, ruleset);
}
