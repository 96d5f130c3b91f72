import type { PlainActor } from "./data/actor.ts";
import type { Change } from "./data/change.ts";
import { newCondition } from "./data/condition.ts";
import { preview } from "./ledger.ts";
import { poolsOf } from "./pools.ts";
import { conditionIds } from "./statuses.ts";

/**
 * The change together with what waking brings, or null if it does not wake the actor. Whoever wakes has as
 * much END as STUN, and is still on the ground.
 */
export function waking(actor: PlainActor, change: Change): Change | null {
  const sleeps = actor.type === "character" && actor.system.automaton !== "noStun";
  if (!sleeps || poolsOf(actor).stun.value > 0) return null;
  const { stun, end } = poolsOf(preview(actor, { ...change, end: 0 }));
  if (stun.value <= 0) return null;
  const prone = conditionIds(actor, "prone").length > 0 ? [] : [newCondition("prone")];
  return {
    ...change,
    end: stun.value - end.value,
    add: [...(change.add ?? []), ...prone],
    remove: [...(change.remove ?? []), ...conditionIds(actor, "stance"), ...conditionIds(actor, "stunned")],
  };
}
