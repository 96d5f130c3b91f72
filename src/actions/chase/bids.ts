import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { ChaseItem } from "../../models/chase.ts";
import { findFigure } from "../../platform/figures.ts";
import { checkChoice, seatOf } from "../../rules/chase/bidding.ts";
import type { Seat, Situation } from "../../rules/chase/contest.ts";
import { hashOf, type Secret } from "../../rules/chase/seal.ts";
import type { Choice } from "../../rules/chase/state.ts";
import { suggestChoice } from "../../rules/chase/suggest.ts";
import { sendToChase } from "./requests.ts";
import { keepSecrets, secretsOf } from "./secrets.ts";
import { situationIn } from "./situation.ts";
import { chaseOf } from "./stage.ts";

const SALT_BYTES = 16;

/** Seals bids on the current table. Only their hashes leave this browser. */
export async function sealBids(item: ChaseItem, bids: { bidder: string; choice: Choice }[]): Promise<void> {
  const situation = situationIn(item);
  const table = situation.chase.table.id;
  const sealed = bids.map(({ bidder, choice }): [string, Secret] => {
    checkChoice(situation, seatOf(situation, bidder), choice);
    const secret = { bidder, choice, salt: bytesToHex(randomBytes(SALT_BYTES)) };
    return [hashOf(item.uuid, table, secret), secret];
  });
  await keepSecrets(sealed);
  const hashes = sealed.map(([hash, { bidder }]) => ({ bidder, hash }));
  await sendToChase(item, { kind: "seal", table, user: game.user.id, bids: hashes });
}

export function waitingSeats({ seats, chase }: Situation): Seat[] {
  return seats.filter(({ person }) => !chase.table.seals.some(({ bidder }) => bidder === person.id));
}

export function waitingNpcs(situation: Situation): Seat[] {
  return waitingSeats(situation).filter(({ person }) => !findFigure(person.id)?.actor.hasPlayerOwner);
}

/** Bids for every NPC who has yet to. `chosen` holds what the GM has already picked for some. */
export function bidForNpcs(item: ChaseItem, chosen: ReadonlyMap<string, Choice> = new Map()): Promise<void> {
  const situation = situationIn(item);
  const bids = waitingNpcs(situation).map((seat) => ({
    bidder: seat.person.id,
    choice: chosen.get(seat.person.id) ?? suggestChoice(situation, seat, Math.random()),
  }));
  return sealBids(item, bids);
}

/** Opens this user's bids, once the writer has stored that all are in. */
export async function revealBids(item: ChaseItem): Promise<void> {
  const { id, locked, seals } = chaseOf(item).table;
  const secrets = locked ? secretsOf(seals.filter(({ choice }) => choice === null)) : [];
  if (secrets.length > 0) await sendToChase(item, { kind: "reveal", table: id, secrets });
}
