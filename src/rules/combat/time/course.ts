import type { PlainActor } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import { preview } from "../../ledger.ts";
import { recordOf } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";

/** What a summary card can report of a character. */
export const EVENTS = [
  "recovered",
  "woke",
  "unstunned",
  "bled",
  "died",
  "holdingBreath",
  "tooDeep",
  "burned",
  "rested",
  "mended",
  "restocked",
  "needsCare",
] as const;
export type TimeEvent = (typeof EVENTS)[number];

export const RECOVERING_POOLS = ["body", "stun", "end"] as const;
type Differences = Record<(typeof RECOVERING_POOLS)[number], number>;

export interface Entry extends Differences {
  event: TimeEvent;
}

/** Whether anyone could tell it from the token. */
export function isPublic({ event }: Entry): boolean {
  return event === "woke" || event === "unstunned" || event === "died";
}

/** One thing that time does to an actor. Without an event, it is not reported. */
export interface Effect {
  event?: TimeEvent;
  change: Change;
}

export type Stage<Actor extends PlainActor = PlainActor> = (actor: Actor) => Effect | undefined;

export interface Course<Actor extends PlainActor = PlainActor> {
  actor: Actor;
  /** All the stages as one, so that they take one write and one receipt. Null if nothing changes. */
  change: Change | null;
  entries: Entry[];
}

/** Takes an actor through stages, each of which sees what the earlier ones did. */
export function follow<Actor extends PlainActor>(from: Actor, stages: Stage<Actor>[]): Course<Actor> {
  let actor = from;
  const entries: Entry[] = [];
  for (const stage of stages) {
    const { event, change } = stage(actor) ?? {};
    const before = actor;
    actor = altered(actor, change);
    if (!event) continue;
    const entry = { event, ...differences(before, actor) };
    if (event !== "recovered" && event !== "rested") entries.push(entry);
    else if (!isEmpty(entry)) entries.push(entry);
  }
  const change = actor === from ? {} : changeBetween(from, actor);
  return { actor, change: isEmpty(change) ? null : change, entries };
}

/** Where `follow` would leave an actor, for a look ahead that needs no report. */
export function foresee(from: PlainActor, stages: Stage[]): PlainActor {
  return stages.reduce((actor, stage) => altered(actor, stage(actor)?.change), from);
}

function altered<Actor extends PlainActor>(actor: Actor, change: Change | undefined): Actor {
  return change && !isEmpty(change) ? preview(actor, change) : actor;
}

function isEmpty({ body, stun, end, used = {}, add = [], remove = [] }: Change): boolean {
  return ![body, stun, end, add.length, remove.length, ...Object.values(used)].some(Boolean);
}

function differences(from: PlainActor, to: PlainActor): Differences {
  const [before, after] = [poolsOf(from), poolsOf(to)];
  return recordOf(RECOVERING_POOLS, (name) => after[name].value - before[name].value);
}

function changeBetween(from: PlainActor, to: PlainActor): Change {
  const [before, after] = [from.system, to.system];
  const counts = Object.entries(after.used).map(([key, n]) => [key, n - (before.used[key] ?? 0)] as const);
  const marks: Change = {
    add: after.conditions.filter((condition) => !before.conditions.includes(condition)),
    remove: before.conditions
      .filter((condition) => !after.conditions.includes(condition))
      .map(({ id }) => id),
    used: Object.fromEntries(counts.filter(([, count]) => count !== 0)),
  };
  // A fading Drain moves a pool by itself, which must not be counted again.
  return { ...marks, ...differences(preview(from, marks), to) };
}
