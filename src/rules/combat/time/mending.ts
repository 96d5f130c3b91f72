import type { PlainActor } from "../../data/actor.ts";
import { newCondition } from "../../data/condition.ts";
import { poolsOf } from "../../pools.ts";
import type { Ruleset } from "../../rulesets.ts";
import { conditionIds, conditionsOf, statusesOf } from "../../statuses.ts";
import type { Effect } from "./course.ts";
import { SEGMENTS_PER_TURN } from "./phases.ts";
import { recOf } from "./recovery.ts";
import { isBleeding } from "./turn-end.ts";

const DAY = 24 * 60 * 60;
export const SECONDS = {
  turn: SEGMENTS_PER_TURN,
  scene: 60 * 60,
  day: DAY,
  week: 7 * DAY,
  month: 30 * DAY,
} as const;

export interface HealingRules {
  ruleset: Ruleset;
  /** A character heals REC BODY in this long, a point at a time. */
  healingPeriod: "month" | "week";
}

/**
 * The BODY healed as the clock goes from one time to another. A `mending` condition records how far
 * healing has been counted, so no span counts twice, and it need not change until a point is due.
 */
export function mendBetween(
  actor: PlainActor,
  from: number,
  to: number,
  rules: HealingRules,
): Effect | undefined {
  const [mending] = conditionsOf(actor, "mending");
  const effect = mend(actor, Math.max(0, to - (mending?.extra ?? from)), from, rules);
  const onlyCounts = mending && !effect.change.body && effect.change.add?.length;
  return onlyCounts ? undefined : effect;
}

/** The BODY healed by a rest. It follows on from any earlier rest that the clock has yet to catch up with. */
export function mendFor(actor: PlainActor, seconds: number, now: number, rules: HealingRules): Effect {
  const counted = conditionsOf(actor, "mending")[0]?.extra ?? now;
  return mend(actor, Math.max(0, now - counted) + seconds, now, rules);
}

function mend(
  actor: PlainActor,
  seconds: number,
  start: number,
  { ruleset, healingPeriod }: HealingRules,
): Effect {
  const { value, max } = poolsOf(actor).body;
  const remove = conditionIds(actor, "mending");
  const heals = actor.type === "character" && !statusesOf(actor, ruleset).includes("dead");
  if (!heals || value >= max || isBleeding(actor, ruleset)) return { change: { remove } };

  const { extra: counted = start, amount: carried = 0 } = conditionsOf(actor, "mending")[0] ?? {};
  // In seconds × REC, which keeps the part carried over a whole number.
  const progress = carried + seconds * recOf(actor);
  const period = SECONDS[healingPeriod];
  const body = Math.floor(progress / period);
  const next = newCondition("mending", { extra: counted + seconds, amount: progress % period });
  const change = { body, remove, add: value + body < max ? [next] : [] };
  return body > 0 ? { event: "mended", change } : { change };
}
