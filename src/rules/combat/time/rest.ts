import { fade } from "../../damage/fade.ts";
import type { PlainActor } from "../../data/actor.ts";
import { poolsOf } from "../../pools.ts";
import { Refusal } from "../../refusal.ts";
import { conditionIds, statusesOf } from "../../statuses.ts";
import { restock } from "../acting/charges.ts";
import { follow, type Course, type Effect, type Stage } from "./course.ts";
import { mendBetween, mendFor, SECONDS, type HealingRules } from "./mending.ts";
import { endStance, unstun } from "./recovery.ts";
import { isBleeding, stopWaiting, turnRecovery } from "./turn-end.ts";

export const SPAN_UNITS = ["turn", "scene", "day", "week", "month"] as const;
export const LONGEST_REST = 999;

export interface Span {
  unit: (typeof SPAN_UNITS)[number];
  count: number;
}

export interface RestTime {
  span: Span;
  now: number;
  /** Whether the world's clock will be moved on by the same span. */
  movesClock: boolean;
}

export function secondsOf({ unit, count }: Span): number {
  if (!Number.isInteger(count) || count < 1 || count > LONGEST_REST)
    throw new Refusal(
      "BS.Rest.Refused.Count",
      { most: LONGEST_REST },
      `count must be from 1 to ${LONGEST_REST}`,
    );
  return count * SECONDS[unit];
}

/** Each Turn gives a Recovery; a scene gives back all STUN and END; a day, charges too. Nobody bleeds. */
export function restFor(actor: PlainActor, { span, now, movesClock }: RestTime, rules: HealingRules): Course {
  const seconds = secondsOf(span);
  const { ruleset } = rules;
  if (statusesOf(actor, ruleset).includes("dead")) return follow(actor, []);
  return follow(actor, [
    endStance,
    (resting) => ({ change: fade(resting, now + seconds) }),
    (resting) => (movesClock ? undefined : bringForward(resting, seconds)),
    (resting) => (statusesOf(resting, ruleset).includes("stunned") ? unstun(resting) : undefined),
    span.unit === "turn" ? (resting) => catchBreath(resting, span.count, rules) : refresh,
    (resting) => (seconds >= SECONDS.day ? reload(resting) : undefined),
    (resting) => mendFor(resting, seconds, now, rules),
    (resting) => (isBleeding(resting, ruleset) ? { event: "needsCare", change: {} } : undefined),
    (resting) => (span.unit === "turn" ? undefined : stopWaiting(resting)),
  ]);
}

/** What the world's clock does to an actor as it moves on. */
export function passTime(actor: PlainActor, from: number, to: number, rules: HealingRules | null): Course {
  return follow(actor, [
    (passing) => ({ change: fade(passing, to) }),
    (passing) => (rules ? mendBetween(passing, from, to, rules) : undefined),
  ]);
}

function catchBreath(actor: PlainActor, turns: number, { ruleset }: HealingRules): Effect {
  const stage: Stage = (resting) => turnRecovery(resting, ruleset);
  const { change, entries } = follow(actor, new Array<Stage>(turns).fill(stage));
  const happened = (["woke", "recovered", "tooDeep", "holdingBreath"] as const).find((event) =>
    entries.some((entry) => entry.event === event),
  );
  return { event: happened, change: change ?? {} };
}

function refresh(actor: PlainActor): Effect {
  const { stun, end } = poolsOf(actor);
  return {
    event: "rested",
    change: {
      stun: Math.max(0, stun.max - stun.value),
      end: Math.max(0, end.max - end.value),
      remove: (["prone", "surprised", "holdingBreath"] as const).flatMap((kind) => conditionIds(actor, kind)),
    },
  };
}

function reload(actor: PlainActor): Effect | undefined {
  const change = restock(actor);
  return Object.values(change.used ?? {}).some(Boolean) ? { event: "restocked", change } : undefined;
}

/** With the clock standing still, what has yet to wear off comes that much nearer instead. */
function bringForward(actor: PlainActor, seconds: number): Effect {
  const add = actor.system.conditions.flatMap((condition) =>
    condition.until === null ? [] : [{ ...condition, until: condition.until - seconds }],
  );
  return { change: { add } };
}
