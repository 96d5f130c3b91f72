import * as v from "valibot";
import type { AttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { MOST_ROWS, type Row } from "../../rules/attack/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { pendingRows, toggleOf, type Toggle } from "./pending.ts";
import { requireCard, rowIsApplied, withCard } from "./revise.ts";
import { mayApply } from "./rights.ts";
import { toggleRows } from "./toggle-rows.ts";

const requestToggle = defineIntent(
  "toggleRows",
  v.object({
    messageId: v.string(),
    toggles: v.pipe(v.array(v.object({ id: v.string(), serial: v.number() })), v.maxLength(MOST_ROWS)),
  }),
  ({ messageId, toggles }, sender) =>
    withCard(messageId, async (message) => {
      const rows = new Map(message.system.rows.map((row) => [row.id, row]));
      for (const { id } of toggles) {
        const row = rows.get(id);
        if (!row) throw new Refusal("BS.Error.RowGone");
        const target = findFigure(row.target)?.actor;
        if (target && !mayApply(sender, message, target)) throw new Refusal("BS.Error.NotOwner");
        if (target && !target.isOwner) throw new Refusal("BS.Error.NoGM");
        if (!target && !sender.isGM) throw new Refusal("BS.Error.TargetGone");
      }
      const [failure] = await toggleRows(message, toggles);
      if (failure) throw new Refusal(failure.key, failure.data);
    }),
  { withoutGM: true },
);

export async function toggle(messageId: string, toggles: Toggle[]): Promise<void> {
  if (toggles.length > 0) await requestToggle({ messageId, toggles });
}

function ownRows(message: AttackMessage, rows: Row[]): Toggle[] {
  const mine = (row: Row): boolean => {
    const target = findFigure(row.target)?.actor;
    return target !== undefined && mayApply(game.user, message, target);
  };
  return rows.filter(mine).map(toggleOf);
}

/** Applies every hit on a card that this user may. */
export async function applyAll(messageId: string): Promise<void> {
  const message = requireCard(messageId);
  await toggle(messageId, ownRows(message, pendingRows(message)));
}

/** Undoes every hit on a card that this user may. */
export async function undoAll(messageId: string): Promise<void> {
  const message = requireCard(messageId);
  await toggle(messageId, ownRows(message, message.system.rows.filter(rowIsApplied)));
}
