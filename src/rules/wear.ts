// An Entangle, a Drain or an Aid is worn down bit by bit, so an undo gives back its own bit, as with a pool.
import type { Receipt } from "./data/change.ts";
import type { Condition } from "./data/condition.ts";

export function wearsDown({ kind, amount }: Condition): boolean {
  return (kind === "entangled" || kind === "adjusted") && amount !== 0;
}

interface GivenBack {
  add: Condition[];
  /** A later receipt as it must now read. */
  amend: (receipt: Receipt) => Receipt;
}

/** Reverses an operation that found some conditions as in `before` and left them as in `after`, or ended them. */
export function giveBack(
  current: Condition[],
  before: Condition[],
  after: Condition[],
  later: Receipt[],
): GivenBack {
  const add: Condition[] = [];
  const amended = new Map<Condition, Condition>();
  for (const was of before) {
    const same = ({ id }: Condition): boolean => id === was.id;
    const left = after.find(same);
    const amount = was.amount - (left?.amount ?? 0);
    const seconds = left ? (was.until ?? 0) - (left.until ?? 0) : 0;
    const restored = (condition: Condition): Condition => ({
      ...condition,
      amount: condition.amount + amount,
      until: condition.until === null ? null : condition.until + seconds,
    });
    const standing = current.find(same);
    const ended = later.findLast(({ removed }) => removed.some(same))?.removed.find(same);
    if (standing) add.push(restored(standing));
    // A broken Entangle stays broken. Its BODY comes back with the blow that broke it.
    else if (ended && was.kind === "entangled") amended.set(ended, restored(ended));
    else if (amount !== 0) add.push({ ...was, amount });
  }
  return {
    add,
    amend: (receipt) => ({ ...receipt, removed: receipt.removed.map((each) => amended.get(each) ?? each) }),
  };
}
