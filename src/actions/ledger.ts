// Writes changes to actors. Only intent handlers and the writer's own jobs may call these.
import { announceReceipts } from "../platform/actor-changes.ts";
import { requireActor } from "../platform/figures.ts";
import { writeInTurn } from "../platform/writer.ts";
import type { PlainActor } from "../rules/data/actor.ts";
import type { Change, Receipt } from "../rules/data/change.ts";
import { applyChange, receiptFor, stands, undoChange, type Operation } from "../rules/ledger.ts";
import { Refusal } from "../rules/refusal.ts";

/**
 * Waits for the actor's turn, works out its next state from the current one, and stores that in one update.
 * Several operations on one actor fit in one call. Returning the same object writes nothing.
 */
export function rewrite(
  actor: Actor.Implementation,
  next: (current: PlainActor) => PlainActor,
): Promise<PlainActor> {
  const { uuid } = actor;
  return writeInTurn(uuid, async () => {
    const live = requireActor(uuid);
    const state = next(live.plain);
    if (state === live.plain) return state;
    const { body, conditions, used, receipts } = state.system;
    const pools = state.type === "character" ? { stun: state.system.stun, end: state.system.end } : {};
    const system = foundry.utils.deepClone({ body, conditions, used, receipts, ...pools });
    const serials = new Map(live.plain.system.receipts.map(({ id, serial }) => [id, serial]));
    const changed = receipts.filter(({ id, serial }) => serials.get(id) !== serial).map(({ id }) => id);
    await live.update({ system }, announceReceipts(changed)).catch((error: unknown) => {
      console.warn(error);
    });
    // A veto, a refusal and a success can all resolve alike, so only the stored receipt tells.
    const last = receipts.at(-1);
    const stored = requireActor(uuid).plain;
    if (last && receiptFor(stored, last.id)?.serial !== last.serial)
      throw new Refusal("BS.Error.WriteRefused");
    return stored;
  });
}

/**
 * Applies an operation once, and gives its receipt. One that stands is left alone; one that was reverted is
 * applied again. `plan` sees the actor as it is when its turn comes; it may throw a `Refusal`, or give null for no change.
 */
export async function commit(
  actor: Actor.Implementation,
  operation: Operation,
  plan: (current: PlainActor) => Change | null,
): Promise<Receipt | undefined> {
  const stored = await rewrite(actor, (current) => {
    const change = stands(receiptFor(current, operation.id)?.serial ?? 0) ? null : plan(current);
    return change ? applyChange(current, operation, change) : current;
  });
  return receiptFor(stored, operation.id);
}

/** Reverses operations, the last first, in one update. Those that do not stand are skipped. */
export async function revert(actor: Actor.Implementation, ...ids: string[]): Promise<void> {
  await rewrite(actor, (current) => ids.reduceRight(undoChange, current));
}
