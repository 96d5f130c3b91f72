import type { PlainActor } from "../../data/actor.ts";
import { sum } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import { endChange } from "../acting/cost.ts";
import type { PhaseUse } from "./chart.ts";
import type { Effect, Stage } from "./course.ts";
import { endStance, recover, unstun } from "./recovery.ts";

/** What happens as a Phase begins, before any END is paid. The maneuver of an Abort outlasts the Phase that it cost. */
export const PHASE_START: Record<PhaseUse, Stage[]> = {
  act: [endStance],
  held: [],
  aborted: [],
  unstun: [endStance, unstun],
  stillStunned: [endStance],
  recover: [endStance, recover],
};

/** The END due for the defenses and powers that are on. They drop while their owner is Stunned or Knocked Out. */
export function upkeepOf(actor: PlainActor, use: PhaseUse): number {
  if (actor.type === "vehicle" || (use !== "act" && use !== "aborted")) return 0;
  return sum([...actor.armor, ...actor.powers].map(({ system }) => (system.active ? system.end : 0)));
}

export function payUpkeep(actor: PlainActor, use: PhaseUse, burnFaces: number[]): Effect | undefined {
  const cost = upkeepOf(actor, use);
  if (cost === 0) return undefined;
  const change = endChange(actor, cost, burnFaces);
  return cost > poolsOf(actor).end.value && change.stun ? { event: "burned", change } : { change };
}
