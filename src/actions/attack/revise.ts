// The writer's way to a card: one job at a time for each message.
import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { requireCurrent } from "../../platform/line.ts";
import { writeInTurn } from "../../platform/writer.ts";
import type { AttackCard, Row } from "../../rules/attack/card.ts";
import { isApplied } from "../../rules/attack/verdict.ts";
import { Refusal } from "../../rules/refusal.ts";

export function requireCard(messageId: string): AttackMessage {
  const message = game.messages.get(messageId);
  if (!isAttackMessage(message)) throw new Refusal("BS.Error.CardGone");
  return message;
}

export function withCard<Result>(
  messageId: string,
  job: (message: AttackMessage) => Promise<Result>,
): Promise<Result> {
  return writeInTurn(`ChatMessage.${messageId}`, () => job(requireCard(messageId)));
}

export async function storeCard(
  message: AttackMessage,
  system: Partial<Pick<AttackCard, "rows" | "withdrawn">>,
): Promise<void> {
  // With no GM connected, only its author can write to a card.
  if (!game.user.isGM && !message.isAuthor) throw new Refusal("BS.Error.NoGM");
  requireCurrent();
  await message.update({ system: foundry.utils.deepClone(system) }).catch((error: unknown) => {
    console.warn(error);
    throw new Refusal(game.messages.has(message.id) ? "BS.Error.WriteRefused" : "BS.Error.CardGone");
  });
}

export function rowIsApplied(row: Row): boolean {
  return isApplied(row, findFigure(row.target)?.actor.plain);
}

/** Replaces a card's rows. `revise` must test the sender's right. */
export function reviseRows(
  messageId: string,
  revise: (card: AttackCard, message: AttackMessage) => Row[] | Promise<Row[]>,
): Promise<void> {
  return withCard(messageId, async (message) => {
    const { card } = message.system;
    if (card.withdrawn) throw new Refusal("BS.Error.Withdrawn");
    const rows = await revise(card, message);
    if (rows !== card.rows) await storeCard(message, { rows });
  });
}

/** A row that can still be changed. */
export function openRow(card: AttackCard, rowId: string): Row {
  const row = card.rows.find(({ id }) => id === rowId);
  if (!row) throw new Refusal("BS.Error.RowGone");
  if (rowIsApplied(row)) throw new Refusal("BS.Error.UndoFirst");
  if (card.rows.some((other) => other.impact && other.after === rowId && rowIsApplied(other)))
    throw new Refusal("BS.Error.UndoImpactFirst");
  return row;
}

export function replaceRow({ rows }: AttackCard, row: Row): Row[] {
  return rows.map((other) => (other.id === row.id ? row : other));
}
