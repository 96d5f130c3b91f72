import { Refusal } from "../refusal.ts";
import { choicesOf, luckAllowed, type Seat, type Situation } from "./contest.ts";
import { carrierOf } from "./lineup.ts";
import type { EventOf } from "./events.ts";
import { hashOf } from "./seal.ts";
import { LUCK_PER_CHASE, withNewTable, type Chase, type Choice, type Table } from "./state.ts";
import { withStep, type VoidReason } from "./steps.ts";
import { pointsLeft, valuesOf } from "./values.ts";

export function seatOf({ seats }: Situation, bidder: string): Seat {
  const seat = seats.find(({ person }) => person.id === bidder);
  if (!seat) throw new Refusal("BS.Chase.Refusal.NotBidding");
  return seat;
}

/** Run by the bidder before sealing, since nobody else can see the choice until it is too late to change. */
export function checkChoice(situation: Situation, seat: Seat, choice: Choice): void {
  if (choicesOf(situation, seat).includes(choice)) return;
  const { id, name, actor } = seat.person;
  if (choice === "luck") {
    if (luckAllowed(situation, id) > 0) throw new Refusal("BS.Chase.Refusal.NoLuck", { name });
    throw new Refusal(`BS.Chase.Refusal.LuckLimit.${situation.chase.luckLimit}`, {
      name,
      limit: LUCK_PER_CHASE,
    });
  }
  if (choice === 0) throw new Refusal("BS.Chase.Refusal.MustBidValue", { name });
  const spent = valuesOf(actor.system, seat.skill).some(({ value, spent }) => spent && value === choice);
  throw new Refusal(spent ? "BS.Chase.Refusal.Spent" : "BS.Chase.Refusal.Unowned", { name, value: choice });
}

export function seal(situation: Situation, { table, bids, user }: EventOf<"seal">): Chase {
  const { chase } = situation;
  if (table !== chase.table.id) throw new Refusal("BS.Chase.Refusal.Stale");
  const seals = [...chase.table.seals];
  for (const { bidder, hash } of bids) {
    const { name } = seatOf(situation, bidder).person;
    const earlier = seals.find((other) => other.bidder === bidder);
    if (!earlier) seals.push({ bidder, hash, user, choice: null });
    else if (earlier.hash !== hash) throw new Refusal("BS.Chase.Refusal.AlreadyBid", { name });
  }
  return withTable(chase, { seals });
}

export function takeBack({ chase }: Situation, { bidder, hash }: EventOf<"takeBack">): Chase {
  const seals = chase.table.seals.filter((other) => other.bidder !== bidder || other.hash !== hash);
  if (seals.length < chase.table.seals.length) demandUnlocked(chase);
  return withTable(chase, { seals });
}

export function reveal({ chase, stage }: Situation, { table, secrets }: EventOf<"reveal">): Chase {
  // A second tab, or a retry, may open a bid that has already been settled.
  if (table !== chase.table.id) return chase;
  if (!chase.table.locked) throw new Refusal("BS.Chase.Refusal.NotAllIn");
  const seals = chase.table.seals.map((sealed) => {
    const secret = secrets.find(({ bidder }) => bidder === sealed.bidder);
    if (!secret) return sealed;
    if (hashOf(stage.chaseId, table, secret) !== sealed.hash) throw new Refusal("BS.Chase.Refusal.Mismatch");
    return { ...sealed, choice: secret.choice };
  });
  return withTable(chase, { seals });
}

export function modify(situation: Situation, { table, bidder, amount }: EventOf<"modify">): Chase {
  const { chase } = situation;
  if (table !== chase.table.id) throw new Refusal("BS.Chase.Refusal.Stale");
  demandUnlocked(chase);
  seatOf(situation, bidder);
  const others = chase.table.modifiers.filter((other) => other.bidder !== bidder);
  return withTable(chase, { modifiers: [...others, { bidder, amount }] });
}

export function recover({ chase, lineup }: Situation, event: EventOf<"recover">): Chase {
  const { character, skill, value } = event;
  const [, person] = carrierOf(lineup, character);
  if (!person) throw new Refusal("BS.Chase.Refusal.NotInChase");
  const { name, actor } = person;
  if (!valuesOf(actor.system, skill).some((held) => held.value === value && held.spent)) return chase;
  if (chase.table.seals.some(({ bidder }) => bidder === character))
    throw new Refusal("BS.Chase.Refusal.BetweenBids", { name });
  const prc = pointsLeft(actor.system, "prc");
  if (prc < value) throw new Refusal("BS.Chase.Refusal.NoPrc", { name, value, prc });
  return withStep(chase, { kind: "recover", character, skill, value });
}

/** Everyone bids again on the same thing, and nothing is spent. */
export function voided(chase: Chase, reason: VoidReason, bidder = ""): Chase {
  const { call, modifiers } = chase.table;
  return withTable(withNewTable(withStep(chase, { kind: "void", reason, bidder }), call), { modifiers });
}

export function demandUnlocked({ table }: Chase): void {
  if (table.locked) throw new Refusal("BS.Chase.Refusal.Locked");
}

export function withTable(chase: Chase, fields: Partial<Table>): Chase {
  return { ...chase, table: { ...chase.table, ...fields } };
}
