import { absorb, shortfallOf } from "./absorb.ts";
import { aidedFirst } from "./aided.ts";
import type { PlainActor } from "./data/actor.ts";
import type { Change, Receipt } from "./data/change.ts";
import type { Condition } from "./data/condition.ts";
import { poolsOf } from "./pools.ts";
import { conditionIds } from "./statuses.ts";
import { bodyAfterStructure } from "./vehicle.ts";
import { giveBack, wearsDown } from "./wear.ts";

const RECEIPTS_KEPT = 100;

export type Operation = Pick<Receipt, "id" | "kind" | "label">;
type Effect = Omit<Receipt, keyof Operation | "serial">;

export function receiptFor(actor: PlainActor, id: string): Receipt | undefined {
  // The one that is wanted is usually among the newest.
  return actor.system.receipts.findLast((receipt) => receipt.id === id);
}

/** Applied, and not undone since. */
export function stands(serial: number): boolean {
  return serial % 2 === 1;
}

/** The actor after a change, with no receipt: for previews, and for plans that build on one another. */
export function preview<Actor extends PlainActor>(actor: Actor, change: Change): Actor {
  return alter(actor, withConsequences(actor, change)).actor;
}

/** The actor after an operation, with its receipt. One that already stands changes nothing. */
export function applyChange<Actor extends PlainActor>(
  actor: Actor,
  operation: Operation,
  change: Change,
  serial?: number,
): Actor {
  const earlier = receiptFor(actor, operation.id)?.serial ?? 0;
  if (stands(earlier)) return actor;
  const altered = alter(actor, withConsequences(actor, change));
  return withReceipt(altered.actor, { ...operation, ...altered.effect, serial: serial ?? earlier + 1 });
}

/** Reverses an operation's differences, so that what happened since survives. */
export function undoChange<Actor extends PlainActor>(actor: Actor, id: string): Actor {
  const receipt = receiptFor(actor, id);
  if (!receipt || !stands(receipt.serial)) return actor;
  const { receipts } = actor.system;
  const later = receipts.slice(receipts.indexOf(receipt) + 1).filter(({ serial }) => stands(serial));
  // Operations share a condition that is named by its kind alone, such as a stance, and the latest has the say.
  const superseded = (condition: Condition): boolean =>
    condition.id === condition.kind &&
    later.some(({ added, removed }) => [...added, ...removed].some(({ id }) => id === condition.id));
  const worn = receipt.removed.filter(wearsDown);
  const isWorn = ({ id }: Condition): boolean => worn.some((condition) => condition.id === id);
  const reversed = (condition: Condition): boolean => !isWorn(condition) && !superseded(condition);
  const caused = receipt.added.filter(reversed).map(({ id }) => id);
  const mended = giveBack(actor.system.conditions, worn, receipt.added, later);

  const altered = alter(actor, {
    body: -receipt.body,
    stun: -receipt.stun,
    end: -receipt.end,
    used: Object.fromEntries(Object.entries(receipt.used).map(([key, count]) => [key, -count])),
    add: [...receipt.removed.filter(reversed), ...mended.add],
    remove: caused,
  });
  // Undoing whatever has since ended those conditions must not bring them back.
  const gone = caused.filter((id) => !receipt.removed.some((condition) => condition.id === id));
  const standing = receipts.filter((other) => other !== receipt && stands(other.serial));
  const lessened = absorb(standing, shortfallOf(receipt, altered.effect));
  const kept = receipts.map((other) => {
    const amounts = lessened[standing.indexOf(other)] ?? other;
    if (!later.includes(other)) return amounts;
    const { added, removed } = mended.amend(other);
    return {
      ...amounts,
      added: added.filter((condition) => !(wearsDown(condition) && gone.includes(condition.id))),
      removed: removed.filter(({ id }) => !gone.includes(id)),
    };
  });
  return withReceipt(altered.actor, { ...receipt, serial: receipt.serial + 1 }, kept);
}

/** A fresh wound bleeds again, and whoever wakes is no longer Stunned. */
function withConsequences(actor: PlainActor, change: Change): Change {
  const { stun } = poolsOf(actor);
  const wakes = stun.value <= 0 && stun.value + (change.stun ?? 0) > 0;
  const remove = [
    ...(change.remove ?? []),
    ...((change.body ?? 0) < 0 ? conditionIds(actor, "stabilized") : []),
    ...(wakes ? conditionIds(actor, "stunned") : []),
  ];
  return aidedFirst(actor, { ...change, remove });
}

function alter<Actor extends PlainActor>(actor: Actor, change: Change): { actor: Actor; effect: Effect } {
  const added = change.add ?? [];
  const leaving = new Set([...(change.remove ?? []), ...added.map((condition) => condition.id)]);
  const removed = actor.system.conditions.filter((condition) => leaving.has(condition.id));
  const conditions = [...actor.system.conditions.filter((condition) => !leaving.has(condition.id)), ...added];

  const used = { ...actor.system.used };
  const effect: Effect = { body: 0, stun: 0, end: 0, used: {}, added, removed };
  for (const [key, count] of Object.entries(change.used ?? {})) {
    const before = used[key] ?? 0;
    const after = Math.max(0, before + count);
    used[key] = after;
    effect.used[key] = after - before;
  }

  const system: Actor["system"] = { ...actor.system, conditions, used };
  const altered: Actor = { ...actor, system };
  const before = poolsOf(actor);
  const after = poolsOf(altered);
  const asked = { body: change.body ?? 0, stun: change.stun ?? 0, end: change.end ?? 0 };
  if (actor.type === "vehicle" && change.structure) {
    asked.body += bodyAfterStructure(actor.system, before.body.value, change.structure) - before.body.value;
  }
  for (const name of actor.type === "vehicle" ? (["body"] as const) : (["body", "stun", "end"] as const)) {
    const { max } = after[name];
    // A Drain or an Aid moves the current value along with the maximum.
    const start = before[name].value + max - before[name].max;
    const floor = name === "end" || actor.type === "vehicle" ? Math.min(0, start) : -Infinity;
    const value = Math.max(floor, Math.min(start + asked[name], max));
    effect[name] = value - start;
    Object.assign(system, { [name]: { value: value === max ? null : value } });
  }
  return { actor: altered, effect };
}

function withReceipt<Actor extends PlainActor>(
  actor: Actor,
  receipt: Receipt,
  receipts = actor.system.receipts,
): Actor {
  const others = receipts.filter(({ id }) => id !== receipt.id);
  return { ...actor, system: { ...actor.system, receipts: [...others, receipt].slice(-RECEIPTS_KEPT) } };
}
