import type { ChaseItem } from "../../models/chase.ts";
import { requireOwned } from "../../platform/figures.ts";
import { demandUnlocked } from "../../rules/chase/bidding.ts";
import type { ChaseEvent } from "../../rules/chase/events.ts";
import { Refusal } from "../../rules/refusal.ts";
import { chaseOf, runningChases } from "./stage.ts";

/** Players move only their own characters. The rest is for GMs. */
export function authorize(item: ChaseItem, event: ChaseEvent, sender: User.Stored): void {
  if (event.kind === "seal" && event.user !== sender.id) throw new Refusal("BS.Error.NotOwner");
  if (!sender.isGM) for (const character of charactersMoved(item, event)) requireOwned(character, sender);
  if (event.kind === "seal") for (const { bidder } of event.bids) demandNoOtherBid(item, bidder);
}

function charactersMoved(item: ChaseItem, event: ChaseEvent): string[] {
  const chase = chaseOf(item);
  const { call } = chase.table;
  if (event.kind === "seal") return event.bids.map(({ bidder }) => bidder);
  if (event.kind === "reveal") return event.secrets.map(({ bidder }) => bidder);
  if (event.kind === "takeBack") return [event.bidder];
  if (event.kind === "recover") return [event.character];
  if (event.kind === "shoot") return [event.shooter];
  if (event.kind === "callOff" && event.table !== chase.table.id) return [];
  if (event.kind === "callOff" && call?.kind === "shot") {
    demandUnlocked(chase);
    return [call.shot.shooter];
  }
  throw new Refusal("BS.Chase.Refusal.GMOnly");
}

/** A sealed bid could hide any Value, so a character has only one at a time in all the world's chases. */
function demandNoOtherBid(item: ChaseItem, bidder: string): void {
  const other = runningChases().find(
    (chase) => chase !== item && chaseOf(chase).table.seals.some((seal) => seal.bidder === bidder),
  );
  if (other) throw new Refusal("BS.Chase.Refusal.BidElsewhere", { chase: other.name });
}
