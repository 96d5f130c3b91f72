// Finds the attack that a defensive action answers, and marks its card.
import * as v from "valibot";
import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";
import { findFigure, requireOwned } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import type { Row } from "../../rules/attack/card.ts";
import { doesDamage } from "../../rules/damage/strike.ts";
import { pendingRows } from "../attack/pending.ts";
import { openRow, replaceRow, reviseRows, rowIsApplied } from "../attack/revise.ts";

/** A hit further up the log was left unapplied on purpose. */
const FRESH_MESSAGES = 10;

export interface Blow {
  message: AttackMessage;
  row: Row;
}

/** The rows aimed at an actor, from the newest card back. */
function* blowsAt({ uuid }: Actor.Implementation, messages: ChatMessage.Stored[]): Generator<Blow> {
  for (const message of messages.toReversed()) {
    if (!isAttackMessage(message) || !message.isContentVisible) continue;
    for (const row of message.system.rows) {
      if (findFigure(row.target)?.actor.uuid === uuid) yield { message, row };
    }
  }
}

/** Whether a row is a hand-to-hand blow at a character of this user's. */
export function isBlockable(message: AttackMessage, row: Row): boolean {
  const { plan } = message.system.attack;
  if (plan.weapon.ranged || plan.mental || !row.attack || row.circumstances.rolledWith || row.verdict)
    return false;
  const target = findFigure(row.target)?.actor;
  return target?.type === "character" && target.isOwner;
}

/** Whether it is also a hit that has yet to land. */
export function canBlock(message: AttackMessage, row: Row): boolean {
  return isBlockable(message, row) && pendingRows(message).some(({ id }) => id === row.id);
}

/** A Block stops any blow, but only damage can be halved by rolling with it. */
export function answers(maneuverId: string, message: AttackMessage): boolean {
  const { effects, weapon } = message.system.attack.plan;
  return maneuverId !== "rollWithAPunch" || (effects.damages && doesDamage(weapon));
}

export function incomingBlow(actor: Actor.Implementation, maneuverId: string): Blow | undefined {
  const fresh = game.messages.contents.slice(-FRESH_MESSAGES);
  return [...blowsAt(actor, fresh)].find(
    ({ message, row }) => canBlock(message, row) && answers(maneuverId, message),
  );
}

/** Whether a row's target is held by that very row. */
export function stillHolds(row: Row): boolean {
  const conditions = findFigure(row.target)?.actor.plain.system.conditions ?? [];
  return conditions.some(({ id, kind }) => kind === "grabbed" && id.startsWith(row.id));
}

/** The grab that holds an actor, if a card made it. */
export function holdOn(actor: Actor.Implementation): Blow | undefined {
  for (const blow of blowsAt(actor, game.messages.contents)) {
    const { message, row } = blow;
    if (message.system.attack.plan.effects.grabs && stillHolds(row) && rowIsApplied(row)) return blow;
  }
  return undefined;
}

export const markBlow = defineIntent(
  "markBlow",
  v.object({
    messageId: v.string(),
    rowId: v.string(),
    mark: v.picklist(["blocked", "rolledWith"]),
    on: v.boolean(),
  }),
  ({ messageId, rowId, mark, on }, sender) =>
    reviseRows(messageId, (card) => {
      const row = openRow(card, rowId);
      requireOwned(row.target, sender);
      const marked =
        mark === "blocked" ? { blocked: on } : { circumstances: { ...row.circumstances, rolledWith: on } };
      return replaceRow(card, { ...row, ...marked });
    }),
  { withoutGM: true },
);
