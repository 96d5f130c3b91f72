import { endCost } from "../../damage/points.ts";
import type { PlainActor } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import { sum } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import { firedKey, requireCharges } from "./charges.ts";
import type { Maneuver } from "./maneuvers.ts";
import { takeStance, tallyOf } from "./stance.ts";
import type { ActingRules, Cost, Stance } from "./types.ts";

const END_PER_BURN_DIE = 2;

export interface Effort {
  /** The STR used, before Pushing. */
  strength: number;
  /** END for anything but STR. */
  end: number;
  stance: Stance;
  charges?: number;
  weaponId?: string;
}

/** A standard maneuver that uses no STR still costs 1 END. A martial one costs nothing. */
export function maneuverEnd({ group }: Maneuver, strength: number): number {
  return group !== "martial" && strength <= 0 ? 1 : 0;
}

export function costOf(actor: PlainActor, effort: Effort, rules: ActingRules): Cost {
  const { strength, charges = 0, weaponId = "" } = effort;
  if (actor.type === "vehicle") return { end: 0, strengthEnd: 0, charges, weaponId, stance: null };
  const stance = rules.inCombat ? effort.stance : null;
  if (!rules.tracksEnd) return { end: 0, strengthEnd: 0, charges, weaponId, stance };
  const due = endCost(strength, actor.system.strPerEnd);
  const strengthEnd = Math.max(0, due - (rules.inCombat ? tallyOf(actor, "strengthEnd") : 0));
  return { end: effort.end + strengthEnd, strengthEnd, charges, weaponId, stance };
}

function missingEnd(actor: PlainActor, end: number): number {
  return Math.max(0, end - Math.max(0, poolsOf(actor).end.value));
}

/** How many d6 of STUN it takes to spend this much END. */
export function burnDiceFor(actor: PlainActor, end: number): number {
  if (actor.type === "vehicle" || actor.system.automaton === "noStun") return 0;
  return mostBurnDice(missingEnd(actor, end));
}

/** The dice that so much END would burn if none were left. */
export function mostBurnDice(end: number): number {
  return Math.ceil(end / END_PER_BURN_DIE);
}

export function burnDice(actor: PlainActor, { cost }: { cost: Pick<Cost, "end"> }): number {
  return burnDiceFor(actor, cost.end);
}

/** Spends END, and burns STUN for what is missing. */
export function endChange(actor: PlainActor, end: number, burnFaces: readonly number[]): Change {
  const dice = burnDiceFor(actor, end);
  if (burnFaces.length < dice) throw new RangeError(`burnFaces: ${dice} dice are needed`);
  return { end: missingEnd(actor, end) - end, stun: 0 - sum(burnFaces.slice(0, dice)) };
}

/** All that acting costs the actor: END, burnt STUN, charges, and the maneuver's hold on DCV. */
export function payFor(
  actor: PlainActor,
  { cost }: { cost: Cost },
  burnFaces: readonly number[],
  tallies: { blocks?: number; failedBlocks?: number } = {},
): Change {
  const weapon = actor.weapons.find(({ id }) => id === cost.weaponId);
  if (weapon) requireCharges(actor, weapon, cost.charges);
  const stance = cost.stance
    ? takeStance(actor, cost.stance, { ...tallies, strengthEnd: cost.strengthEnd })
    : {};
  const fired = cost.charges > 0 ? { [firedKey(cost.weaponId)]: cost.charges } : {};
  return { ...endChange(actor, cost.end, burnFaces), ...stance, used: { ...stance.used, ...fired } };
}
