import { figureCharacteristics } from "../../characteristics.ts";
import { aimPenalty } from "../../damage/locations.ts";
import type { Character } from "../../data/actor.ts";
import { roundDown } from "../../numbers.ts";
import type { Ruleset } from "../../rulesets.ts";
import { statusesOf } from "../../statuses.ts";
import { strengthShortfall } from "./added-damage.ts";
import type { Attempt } from "./attempt.ts";
import { levelsIn, skillsCovering, type Covered } from "./levels.ts";
import { cutTo, modifier, named, thoseThatCount, type Modifier } from "./modifiers.ts";

const UNMANNED_OCV = 3;
const OCV_PER_EXTRA_ATTACK = -2;
const CLASSES_PER_PULLED_OCV = 5;

/** The fighter's own OCV or OMCV with its levels and the given modifiers, then blindness, which halves last. */
export function offenseOf(
  fighter: Character | null,
  covered: Covered,
  situation: Modifier[],
  ruleset: Ruleset,
): Modifier[] {
  const key = covered.reach === "mental" ? "omcv" : "ocv";
  const modifiers = [
    modifier(`BS.Characteristic.${key}`, fighter ? figureCharacteristics(fighter).values[key] : UNMANNED_OCV),
    ...levelsIn("ocv", fighter ? skillsCovering(fighter, "levels", covered) : []),
    ...thoseThatCount(situation),
  ];
  if (!fighter || covered.reach === "mental" || !statusesOf(fighter, ruleset).includes("blind"))
    return modifiers;
  const label = { key: `BS.Acting.Blind.${covered.reach}` };
  return [...modifiers, cutTo(covered.reach === "ranged" ? 0 : 0.5, label, modifiers)];
}

export function attackModifiers(attempt: Attempt, damageClasses: number): Modifier[] {
  const { maneuver, combined, weapon, velocity, attacks, aim } = attempt;
  const repeated = [maneuver, ...combined].find(({ repeats, id }) => repeats && id !== "blazingAway");
  const pulled = maneuver.id === "pullAPunch" ? Math.floor(damageClasses / CLASSES_PER_PULLED_OCV) : 0;
  const rushed = maneuver.velocityPerOcv > 0 ? roundDown(velocity / maneuver.velocityPerOcv) : 0;
  const situation = [
    { label: maneuver.name, amount: maneuver.ocv - pulled - rushed },
    ...combined.map(({ name, ocv }) => ({ label: name, amount: ocv })),
    ...(repeated ? [{ label: repeated.name, amount: OCV_PER_EXTRA_ATTACK * (attacks - 1) }] : []),
    ...(weapon ? [{ label: named(weapon.name), amount: weapon.system.ocv }] : []),
    modifier("BS.Acting.Step.StrMinimum", -strengthShortfall(attempt), {
      minimum: weapon?.system.strMinimum ?? 0,
    }),
    ...(aim ? [modifier(`BS.Location.${aim}`, aimPenalty(aim))] : []),
    modifier("BS.Acting.Step.HexesSwept", -attempt.hexesSwept),
    modifier("BS.Acting.Step.Airborne", attempt.airborne && weapon?.system.size === "medium" ? -1 : 0),
    modifier("BS.Acting.Step.Other", attempt.extraOcv),
  ];
  return offenseOf(attempt.fighter, attempt.covered, situation, attempt.rules.ruleset);
}
