import * as v from "valibot";
import { findFigure, uuidOf, type Figure } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireCard, reviseRows } from "./revise.ts";
import { isAuthorOrGM } from "./rights.ts";
import { onePerActor, requireRoom, rowsFor, UNSEEN, withAttackerShare } from "./rows.ts";

function notYetOn(messageId: string, targets: Figure[]): Figure[] {
  const present = new Set(
    requireCard(messageId).system.rows.map(({ target }) => findFigure(target)?.actor.uuid),
  );
  return onePerActor(targets, (target) => target).filter(({ actor }) => !present.has(actor.uuid));
}

const requestTargets = defineIntent(
  "addTargets",
  v.object({ messageId: v.string(), uuids: v.array(v.string()) }),
  ({ messageId, uuids }, sender) =>
    reviseRows(messageId, async (card, message) => {
      requireRoom(uuids.length);
      const targets = notYetOn(
        messageId,
        uuids.flatMap((uuid) => findFigure(uuid) ?? []),
      );
      if (
        !isAuthorOrGM(sender, message) &&
        !targets.every(({ actor }) => actor.testUserPermission(sender, "OWNER"))
      ) {
        throw new Refusal("BS.Error.NotOwner");
      }
      // Whoever is added to an area is inside it, however the roll against the point went.
      const shared = { attackDice: card.point ? null : card.attackDice, dice: card.dice };
      const added = await Promise.all(targets.map((target) => rowsFor(card, { target, ...shared }, UNSEEN)));
      const rows = await withAttackerShare(card, [...card.rows, ...added.flat()]);
      requireRoom(rows.length);
      return rows;
    }),
  { withoutGM: true },
);

/** Adds targets to a card. They share its attack roll and its damage. */
export async function addTargets(messageId: string, targets: Figure[]): Promise<void> {
  if (targets.length === 0) throw new Refusal("BS.Error.NoTargets");
  const added = notYetOn(messageId, targets);
  if (added.length === 0) throw new Refusal("BS.Error.AlreadyTargeted");
  await requestTargets({ messageId, uuids: added.map(uuidOf) });
}
