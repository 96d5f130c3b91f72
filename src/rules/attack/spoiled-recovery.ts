import { stanceOf } from "../combat/acting/stance.ts";
import { decide, note } from "../damage/steps.ts";
import type { Effect, HitOptions } from "../damage/strike.ts";
import type { PlainActor } from "../data/actor.ts";
import { stands } from "../ledger.ts";

/** Damage in the Segment of a Recovery takes that Recovery away. `now` is when the blow struck. */
export function withSpoiledRecovery<Hit extends Effect>(
  hit: Hit,
  target: PlainActor,
  { now, overruled }: HitOptions,
): Hit {
  const stance = stanceOf(target);
  const hurts = (hit.change.body ?? 0) < 0 || (hit.change.stun ?? 0) < 0;
  if (!hurts || stance?.subject !== "recovery" || stance.until !== now + 1) return hit;
  const recovery = target.system.receipts.findLast(
    ({ kind, serial }) => kind === "recovery" && stands(serial),
  );
  if (!recovery) return hit;

  const { stun, end } = recovery;
  const state = decide(overruled, "recovery");
  const steps = [...hit.steps, note({ key: "BS.Card.RecoveryLost", data: { stun, end } }, state)];
  if (state.ignored) return { ...hit, steps };
  // The guard stays down, but there is nothing left for a second hit to take.
  const add = [...(hit.change.add ?? []), { ...stance, until: null }];
  return {
    ...hit,
    steps,
    change: { ...hit.change, stun: (hit.change.stun ?? 0) - stun, end: (hit.change.end ?? 0) - end, add },
  };
}
