import type { PlainActor } from "./data/actor.ts";
import type { Change } from "./data/change.ts";
import { recordOf } from "./numbers.ts";
import { poolsOf } from "./pools.ts";

const POOLS = ["body", "stun", "end"] as const;

export type Gains = Record<(typeof POOLS)[number], number>;

function storedIn({ type, system }: PlainActor, pool: keyof Gains): number | null {
  if (type === "character") return system[pool].value;
  return pool === "body" ? system.body.value : null;
}

/** How far the maximum of each wounded pool has moved. A full pool follows its maximum by itself. */
export function gainsBetween(before: PlainActor, after: PlainActor): Gains {
  const [was, is] = [poolsOf(before), poolsOf(after)];
  return recordOf(POOLS, (pool) => (storedIn(before, pool) === null ? 0 : is[pool].max - was[pool].max));
}

/** Moves pools with their maximums, so that the damage taken stays the same. */
export function keepWounds(actor: PlainActor, gains: Gains): Change {
  const pools = poolsOf(actor);
  return recordOf(POOLS, (pool) => {
    const stored = storedIn(actor, pool);
    return stored === null || gains[pool] === 0 ? 0 : stored + gains[pool] - pools[pool].value;
  });
}
