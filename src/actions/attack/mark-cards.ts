// A hit is written to its actor first and to its card after. Once the receipt has left the wound log, only
// the card remembers the hit, so the writer marks any card that a refusal, a drop or an absent GM left behind.
import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";
import { isWriter } from "../../platform/writer.ts";
import { toggleOf } from "./pending.ts";
import { storeCard, withCard } from "./revise.ts";

const GATHER_MS = 200;
const waiting = new Set<Actor.Implementation>();

/** Soon brings the cards of these actors' hits into line with their receipts. */
export function markCardsOf(actors: Actor.Implementation[]): void {
  if (waiting.size === 0) setTimeout(() => void markWaiting(), GATHER_MS);
  for (const actor of actors) waiting.add(actor);
}

async function markWaiting(): Promise<void> {
  const receipts = [...waiting].flatMap(({ plain }) => plain.system.receipts);
  waiting.clear();
  const serials = new Map(
    receipts.filter(({ kind }) => kind === "hit").map(({ id, serial }) => [id, serial]),
  );
  if (serials.size === 0 || !(await isWriter())) return;
  const behind = game.messages.contents
    .filter(isAttackMessage)
    .filter(({ system }) => system.rows.some(({ id, serial }) => (serials.get(id) ?? 0) > serial));
  // One that fails is tried again at its actor's next change.
  await Promise.allSettled(behind.map(({ id }) => withCard(id, mark)));
}

async function mark(message: AttackMessage): Promise<void> {
  const rows = message.system.rows.map((row) => {
    const { serial } = toggleOf(row);
    return serial === row.serial ? row : { ...row, serial, result: null, failure: null };
  });
  if (rows.some((row, index) => row !== message.system.rows[index])) await storeCard(message, { rows });
}
