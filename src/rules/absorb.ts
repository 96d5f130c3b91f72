import type { Receipt } from "./data/change.ts";

type Amounts = Pick<Receipt, "body" | "stun" | "end" | "used">;

/**
 * An undo can fall short because another change has already done its work, as a Recovery heals a wound.
 * That change is then worth so much less, or undoing it too would leave a wound that nothing caused.
 * `shortfall` is what the undo could not move; the latest receipts give way first.
 */
export function absorb(standing: Receipt[], shortfall: Amounts): Receipt[] {
  const left = { ...shortfall, used: { ...shortfall.used } };
  const lessened = <Key extends string>(
    rest: Partial<Record<Key, number>>,
    key: Key,
    amount: number,
  ): number => {
    const due = rest[key] ?? 0;
    const part = due * amount > 0 ? Math.sign(due) * Math.min(Math.abs(due), Math.abs(amount)) : 0;
    rest[key] = due - part;
    return amount - part;
  };
  return standing
    .toReversed()
    .map((receipt) => ({
      ...receipt,
      body: lessened(left, "body", receipt.body),
      stun: lessened(left, "stun", receipt.stun),
      end: lessened(left, "end", receipt.end),
      used: Object.fromEntries(
        Object.entries(receipt.used).map(([key, count]) => [key, lessened(left.used, key, count)]),
      ),
    }))
    .reverse();
}

/** What is left of a receipt's reversal once `done` has been moved. */
export function shortfallOf(receipt: Amounts, done: Amounts): Amounts {
  return {
    body: -receipt.body - done.body,
    stun: -receipt.stun - done.stun,
    end: -receipt.end - done.end,
    used: Object.fromEntries(
      Object.entries(receipt.used).map(([key, count]) => [key, -count - (done.used[key] ?? 0)]),
    ),
  };
}
