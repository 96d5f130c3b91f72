import { aimPenalty } from "../../damage/locations.ts";
import type { PlainActor } from "../../data/actor.ts";
import { roundUp } from "../../numbers.ts";
import type { Ruleset } from "../../rulesets.ts";
import { defenseOf, type Defense } from "./defense.ts";
import { modifier, thoseThatCount, totalOf, type Modifier } from "./modifiers.ts";
import { countedDistance, rangeModifier } from "./range.ts";
import type { AttackPlan } from "./types.ts";

const BRACE_OCV = 2;
const POINT_DCV = 3;

/** An attack as it stands against one target. */
export interface Aimed {
  ocv: number;
  /** What this target adds to the plan's own modifiers. */
  modifiers: Modifier[];
  defense: Defense;
}

/** A null target is a point on the ground, and null meters a distance that is not known. */
export function aimAt(
  plan: AttackPlan,
  target: PlainActor | null,
  meters: number | null,
  ruleset: Ruleset,
): Aimed {
  const { mental, surprise, inCombat } = plan;
  const defense = target
    ? defenseOf(target, { mental, ranged: plan.weapon.ranged, surprise, inCombat }, ruleset)
    : defenseOfPoint(meters);
  const penalty = plan.aim && defense.halvesAim ? aimPenalty(plan.aim) : 0;
  const modifiers = thoseThatCount([
    ...rangeModifiers(plan, meters, ruleset),
    modifier("BS.Acting.Step.EasyAim", roundUp(-penalty / 2)),
  ]);
  return { ocv: plan.ocv + totalOf(modifiers), modifiers, defense };
}

function rangeModifiers(
  { weapon, mental, braced }: AttackPlan,
  meters: number | null,
  ruleset: Ruleset,
): Modifier[] {
  if (meters === null || mental || !weapon.ranged || weapon.noRangePenalty) return [];
  const penalty = rangeModifier(meters, ruleset);
  return [
    modifier(`BS.Acting.Range.${ruleset.edition}`, penalty, { distance: countedDistance(meters, ruleset) }),
    modifier("BS.Maneuver.Name.brace", braced ? Math.min(BRACE_OCV, -penalty) : 0),
  ];
}

function defenseOfPoint(meters: number | null): Defense {
  const adjacent = meters !== null && countedDistance(meters, { edition: "5e" }) <= 1;
  const dcv = adjacent ? 0 : POINT_DCV;
  return { dcv, modifiers: [modifier("BS.Acting.Step.Point", dcv)], doublesStun: false, halvesAim: false };
}
