import { figureCharacteristics } from "./characteristics.ts";
import type { Character, PlainActor } from "./data/actor.ts";
import type { Change } from "./data/change.ts";
import type { Condition } from "./data/condition.ts";
import { isOneOf } from "./numbers.ts";
import { poolsOf } from "./pools.ts";

const POOLS = ["body", "stun", "end"] as const;
type Pool = (typeof POOLS)[number];

function isAid({ kind, amount, characteristic }: Condition): boolean {
  return kind === "adjusted" && amount > 0 && isOneOf(POOLS, characteristic);
}

/** How far some Aids raise each pool's maximum. */
function raisedBy(aids: Condition[], { system, powers }: Character): (pool: Pool) => number {
  const { values, powered } = figureCharacteristics({ system: { ...system, conditions: aids }, powers });
  return (pool) => values[pool] - powered[pool];
}

/**
 * Losses come off a pool's aided points first, and a fading Aid does not take those a second time. How many
 * are gone is counted in `used`, so that an undo puts it right.
 */
export function aidedFirst(actor: PlainActor, change: Change): Change {
  const { conditions, used } = actor.system;
  const { add = [], remove = [] } = change;
  if (actor.type !== "character" || !(conditions.some(isAid) || add.some(isAid))) return change;

  const staying = conditions.filter(
    ({ id }) => !remove.includes(id) && !add.some((other) => other.id === id),
  );
  const before = raisedBy(conditions.filter(isAid), actor);
  const after = raisedBy([...staying, ...add].filter(isAid), actor);
  const pools = poolsOf(actor);
  const result = { ...change, used: { ...change.used } };
  for (const pool of POOLS) {
    const key = `aided-${pool}`;
    const asked = change[pool] ?? 0;
    const counted = used[key] ?? 0;
    const gone = Math.min(counted, before(pool), pools[pool].max - pools[pool].value);
    const spared = Math.min(gone, Math.max(0, before(pool) - after(pool)));
    const goneNow = Math.min(after(pool), gone - spared + Math.max(0, -asked));
    if (spared > 0) result[pool] = asked + spared;
    // A change that sums up several stages has done its own counting.
    if (goneNow !== counted) result.used[key] ??= goneNow - counted;
  }
  return result;
}
