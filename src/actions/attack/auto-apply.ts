import { isAttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { setting } from "../../platform/settings.ts";
import { followsUp } from "../../platform/writer.ts";
import { pendingRows, toggleOf } from "./pending.ts";
import { toggleRows } from "./toggle-rows.ts";
import { withCard } from "./revise.ts";

/** With the setting on, applies a card's new hits. One that was undone, or that failed, waits for a click. */
export async function autoApply(message: ChatMessage.Implementation, userId: string): Promise<void> {
  if (!isAttackMessage(message) || !setting("autoApply") || !(await followsUp(userId))) return;
  await withCard(message.id, (current) => {
    const fresh = pendingRows(current).filter((row) => !row.failure && findFigure(row.target)?.actor.isOwner);
    return toggleRows(
      current,
      fresh.map(toggleOf).filter(({ serial }) => serial === 0),
    );
  });
}
