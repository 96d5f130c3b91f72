// A grabber's DCV is halved, or not, by the attack roll. This keeps it right when a Block, an escape or the GM
// changes whether the grab holds.
import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { followsUp } from "../../platform/writer.ts";
import { costId } from "../../rules/attack/card.ts";
import { verdictsOf } from "../../rules/attack/verdict.ts";
import { changeGrip, stanceCameFrom, stanceOf } from "../../rules/combat/acting/stance.ts";
import { rowIsApplied } from "../attack/revise.ts";
import { commit, revert } from "../ledger.ts";
import { stillHolds } from "./incoming.ts";

/** A Sweep halves DCV whether or not it holds. */
function decidesDcv(message: ChatMessage.Implementation): message is AttackMessage {
  const plan = isAttackMessage(message) ? message.system.attack.plan : undefined;
  return plan?.effects.grabs === true && plan.cost.stance?.halvesDcv === false;
}

async function settle(message: AttackMessage): Promise<void> {
  const { card } = message.system;
  const grabber = findFigure(card.attacker)?.actor;
  // With no GM, another's grabber cannot be written to.
  if (!grabber?.isOwner || !(card.withdrawn || stanceCameFrom(grabber.plain, costId(message.id)))) return;
  const verdicts = verdictsOf(card);
  const holds = card.rows.some((row) =>
    rowIsApplied(row) ? stillHolds(row) : verdicts.get(row.id) === "hit",
  );
  const changed = !card.withdrawn && holds !== Boolean(stanceOf(grabber.plain)?.extra);
  const id = `${message.id}-grip`;
  await (changed ? commit(grabber, { id, kind: "cost", label: "" }, changeGrip) : revert(grabber, id));
}

/** Follows up a user's change to these messages, or to whom they hold. */
export async function settleGrips(messages: ChatMessage.Implementation[], userId: string): Promise<void> {
  const grabs = messages.filter(decidesDcv);
  if (grabs.length > 0 && (await followsUp(userId))) await Promise.all(grabs.map(settle));
}
