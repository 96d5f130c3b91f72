import { figureCharacteristics } from "../../characteristics.ts";
import type { Character } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import { newCondition } from "../../data/condition.ts";
import { sum } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import { conditionIds } from "../../statuses.ts";
import { namesOf } from "./attempt.ts";
import { strengthDice, strengthOf } from "./contest.ts";
import { costOf, maneuverEnd, payFor } from "./cost.ts";
import { skillsCovering, type Covered } from "./levels.ts";
import { maneuversOf, type Maneuver } from "./maneuvers.ts";
import { modifier, thoseThatCount, type Modifier } from "./modifiers.ts";
import { offenseOf } from "./offense.ts";
import { countedDistance } from "./range.ts";
import { characteristicRoll } from "./rolls.ts";
import { stanceOf, tallyOf } from "./stance.ts";
import type { ActingRules, Cost } from "./types.ts";

const OCV_PER_EARLIER_BLOCK = -2;

function coverOf(actor: Character, maneuver: Maneuver): Covered {
  return { reach: "handToHand", names: namesOf(actor, maneuver, null) };
}

/** Whether the actor is using this maneuver already, and so needs no new action to go on with it. */
export function keepsUp(actor: Character, maneuver: Maneuver): boolean {
  return (
    (maneuver.effect === "block" || maneuver.effect === "dodge") && stanceOf(actor)?.subject === maneuver.id
  );
}

/** The cost of a maneuver that is no attack. */
export function costOfManeuver(actor: Character, maneuver: Maneuver, rules: ActingRules): Cost {
  const strength = maneuver.effect === "escape" ? strengthOf(actor) : 0;
  const stance = { maneuver: maneuver.id, dcv: maneuver.dcv, halvesDcv: maneuver.halvesDcv };
  const end = keepsUp(actor, maneuver) ? 0 : maneuverEnd(maneuver, strength);
  return costOf(actor, { strength, end, stance }, rules);
}

/** What such a maneuver does to its user, or null if nothing. `success` is null when there was no roll. */
export function maneuverChange(
  actor: Character,
  maneuver: Maneuver,
  { id, success, burnFaces }: { id: string; success: boolean | null; burnFaces: number[] },
  rules: ActingRules,
): Change | null {
  const cost = costOfManeuver(actor, maneuver, rules);
  const tallies =
    maneuver.effect === "block" && success !== null ? { blocks: 1, failedBlocks: success ? 0 : 1 } : {};
  const paid = payFor(actor, { cost }, burnFaces, tallies);
  const add = [...(paid.add ?? []), ...(maneuver.attackerFalls ? [newCondition("prone", { id })] : [])];
  const freed = maneuver.effect === "escape" && success ? conditionIds(actor, "grabbed") : [];
  const remove = [...(paid.remove ?? []), ...freed];
  return cost.end + add.length + remove.length > 0 ? { ...paid, add, remove } : null;
}

/** The id of the Block that the actor is keeping up, or else of the one with the best OCV. */
export function bestBlock(actor: Character, ruleset: Ruleset): string {
  const blocks = maneuversOf(actor, ruleset).filter(({ effect }) => effect === "block");
  const kept = blocks.find((block) => block.id !== "rollWithAPunch" && keepsUp(actor, block));
  return (kept ?? blocks.toSorted((a, b) => b.ocv - a.ocv)[0])?.id ?? "block";
}

/** The lines of a blocker's OCV. */
export function blockModifiers(actor: Character, maneuver: Maneuver, ruleset: Ruleset): Modifier[] {
  if (tallyOf(actor, "failedBlocks") > 0) throw new Refusal("BS.Acting.Refusal.BlockFailed");
  const count = tallyOf(actor, "blocks");
  const situation = [
    { label: maneuver.name, amount: maneuver.ocv },
    modifier("BS.Acting.Step.EarlierBlocks", OCV_PER_EARLIER_BLOCK * count, { count }),
  ];
  return offenseOf(actor, coverOf(actor, maneuver), situation, ruleset);
}

/** The lines of the DEX roll to Dive For Cover: -1 for each 2 m. */
export function diveModifiers(actor: Character, meters: number): Modifier[] {
  return [
    modifier("BS.Characteristic.dex", characteristicRoll(figureCharacteristics(actor).values.dex)),
    ...thoseThatCount([modifier("BS.Acting.Step.Distance", -countedDistance(meters, { edition: "5e" }))]),
  ];
}

/** The dice with which the actor fights a grab. */
export function escapeDice(actor: Character, maneuver: Maneuver): string {
  const extras =
    maneuver.group === "martial" ? skillsCovering(actor, "damageClasses", coverOf(actor, maneuver)) : [];
  return strengthDice(actor, maneuver.damageClasses + sum(extras.map(({ system }) => system.levels)));
}
