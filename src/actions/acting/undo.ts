import { seatOf } from "../../models/combat.ts";
import { requireActor } from "../../platform/figures.ts";
import { takeBackAbort } from "../combat/requests.ts";
import { undoReceipt } from "../edit.ts";
import { markBlow } from "./incoming.ts";

/** Takes back what a check's card did: its cost, its mark on an attack, and its Abort. */
export async function undoCheck({ id, system: { check } }: ChatMessage.OfType<"check">): Promise<void> {
  const actor = requireActor(check.changed ?? "");
  // This comes first because it can be refused.
  if (check.marked && game.messages.has(check.marked.messageId))
    await markBlow({ ...check.marked, on: false });
  const seat = check.aborted ? seatOf(actor) : undefined;
  await Promise.all([undoReceipt(actor, id ?? ""), seat && takeBackAbort(seat)]);
}
