import { figureCharacteristics } from "../../characteristics.ts";
import type { PlainActor } from "../../data/actor.ts";
import { newCondition } from "../../data/condition.ts";
import { poolsOf } from "../../pools.ts";
import type { Ruleset } from "../../rulesets.ts";
import { conditionIds, incapacity, statusesOf, stunBand } from "../../statuses.ts";
import { waking } from "../../waking.ts";
import type { Effect } from "./course.ts";

export type RecoveryDenial =
  | "vehicle"
  | "dead"
  | "holdingBreath"
  | "stunned"
  | "collapsed"
  | "unconscious"
  | "onceAMinute"
  | "outForScene"
  | "comatose";

/** Why the rules give this actor no Recovery in a Phase, or at the end of a Turn. */
export function recoveryDenial(
  actor: PlainActor,
  moment: "phase" | "turnEnd",
  ruleset: Ruleset,
): RecoveryDenial | undefined {
  if (actor.type === "vehicle") return "vehicle";
  const statuses = statusesOf(actor, ruleset);
  if (statuses.includes("dead")) return "dead";
  if (statuses.includes("holdingBreath")) return "holdingBreath";
  if (!statuses.includes("knockedOut")) {
    if (moment === "turnEnd" || !incapacity(actor, ruleset)) return undefined;
    return statuses.includes("stunned") ? "stunned" : "collapsed";
  }
  const band = stunBand(poolsOf(actor).stun.value);
  if (band === "dazed") return undefined;
  if (band === "unconscious") return moment === "turnEnd" ? undefined : "unconscious";
  if (ruleset.outForScene) return "outForScene";
  return band === "outCold" ? "onceAMinute" : "comatose";
}

export function recOf(actor: PlainActor): number {
  return actor.type === "character" ? Math.max(0, figureCharacteristics(actor).values.rec) : 0;
}

/** A Recovery, whether or not one is due. */
export function recover(actor: PlainActor): Effect {
  const rec = recOf(actor);
  const change = { stun: rec, end: rec };
  const woken = waking(actor, change);
  return woken ? { event: "woke", change: woken } : { event: "recovered", change };
}

export function unstun(actor: PlainActor): Effect {
  return { event: "unstunned", change: { remove: conditionIds(actor, "stunned") } };
}

/** A Recovery taken in a fight halves DCV until the next Phase, and damage can spoil it until the Segment ends. */
export function dropGuard(actor: PlainActor, now: number): Effect {
  const stance = newCondition("stance", { subject: "recovery", extra: 1, until: now + 1 });
  return { change: { remove: conditionIds(actor, "stance"), add: [stance] } };
}

export function endStance(actor: PlainActor): Effect {
  return { change: { remove: conditionIds(actor, "stance") } };
}
