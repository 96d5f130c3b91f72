import type { PlainActor } from "../../data/actor.ts";
import { preview } from "../../ledger.ts";
import type { Ruleset } from "../../rulesets.ts";
import { statusesOf } from "../../statuses.ts";
import type { Effect, Stage } from "./course.ts";
import { recover, recoveryDenial } from "./recovery.ts";

const TURNS_PER_MINUTE = 5;
/** The `used` counter of Turns waited for a once-a-minute Recovery. */
const TURNS_OUT = "turns-out";

export function postSegment12(ruleset: Ruleset): Stage[] {
  return [(actor) => bleed(actor, ruleset), (actor) => turnRecovery(actor, ruleset)];
}

export function isBleeding(actor: PlainActor, ruleset: Ruleset): boolean {
  const statuses = statusesOf(actor, ruleset);
  return statuses.includes("dying") && !statuses.includes("stabilized");
}

/** The Recovery that a whole Turn gives. */
export function turnRecovery(actor: PlainActor, ruleset: Ruleset): Effect | undefined {
  const denial = recoveryDenial(actor, "turnEnd", ruleset);
  const waited = actor.system.used[TURNS_OUT] ?? 0;
  if (denial === "vehicle" || denial === "dead") return undefined;
  if (denial === "holdingBreath") return { event: "holdingBreath", change: {} };
  if (denial === "onceAMinute") {
    if (waited + 1 < TURNS_PER_MINUTE) return { event: "tooDeep", change: { used: { [TURNS_OUT]: 1 } } };
  } else if (denial) return { event: "tooDeep", change: {} };
  const { event, change } = recover(actor);
  return { event, change: { ...change, ...stopWaiting(actor)?.change } };
}

export function stopWaiting(actor: PlainActor): Effect | undefined {
  const waited = actor.system.used[TURNS_OUT];
  return waited ? { change: { used: { [TURNS_OUT]: -waited } } } : undefined;
}

function bleed(actor: PlainActor, ruleset: Ruleset): Effect | undefined {
  if (!isBleeding(actor, ruleset)) return undefined;
  const change = { body: -1 };
  return { event: statusesOf(preview(actor, change), ruleset).includes("dead") ? "died" : "bled", change };
}
