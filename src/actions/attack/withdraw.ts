import * as v from "valibot";
import type { AttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { costId } from "../../rules/attack/card.ts";
import { refundCost } from "../../rules/combat/acting/charges.ts";
import { Refusal } from "../../rules/refusal.ts";
import { rewrite } from "../ledger.ts";
import { toggleOf } from "./pending.ts";
import { toggleRows } from "./toggle-rows.ts";
import { rowIsApplied, storeCard, withCard } from "./revise.ts";
import { isAuthorOrGM, mayApply } from "./rights.ts";

/** Undoes a card's hits, then refunds its attacker. If a hit cannot be undone, nothing is refunded. */
async function reverse(message: AttackMessage): Promise<void> {
  const { card } = message.system;
  const applied = card.rows.filter((row) => rowIsApplied(row) && findFigure(row.target));
  const [failure] = await toggleRows(message, applied.map(toggleOf));
  if (failure) throw new Refusal(failure.key, failure.data);
  const attacker = findFigure(card.attacker)?.actor;
  if (attacker)
    await rewrite(attacker, (current) => refundCost(current, costId(message.id), card.plan.cost.weaponId));
}

const requestTakeBack = defineIntent(
  "takeBack",
  v.string(),
  (messageId, sender) =>
    withCard(messageId, async (message) => {
      if (!isAuthorOrGM(sender, message)) throw new Refusal("BS.Error.NotOwner");
      for (const row of message.system.rows.filter(rowIsApplied)) {
        const target = findFigure(row.target)?.actor;
        if (target && !mayApply(sender, message, target)) throw new Refusal("BS.Error.UndoFirst");
      }
      await reverse(message);
      await storeCard(message, { withdrawn: true });
    }),
  { withoutGM: true },
);

/** Undoes a whole attack. Its card stays, marked, so that a bad roll cannot just vanish. */
export function takeBack(messageId: string): Promise<void> {
  return requestTakeBack(messageId);
}

/** On the writer: undoes a whole attack and deletes its card, if that still exists. */
export async function withdrawCard(messageId: string): Promise<void> {
  if (!game.messages.has(messageId)) return;
  await withCard(messageId, async (message) => {
    await reverse(message);
    await message.delete();
  });
}
