import { poolsOf } from "../pools.ts";
import { voided, withTable } from "./bidding.ts";
import { callOff } from "./calls.ts";
import { bidOf, choicesOf, situationOf, type Situation } from "./contest.ts";
import { fasterSide, isRunning, pacesOf } from "./position.ts";
import { resolveTable } from "./resolve.ts";
import { LUCK_PER_CHASE, SIDES, opposite, withNewTable, type Chase, type Stage } from "./state.ts";
import { withStep, type Bid, type Happening } from "./steps.ts";

/** Makes every move that needs nobody's decision, until the chase waits on someone. */
export function review(chase: Chase, stage: Stage): Chase {
  if (!isRunning(chase)) return chase;
  const situation = situationOf(chase, stage);
  const next = noteWreck(situation) ?? finish(situation) ?? raiseObstacle(situation) ?? tendTable(situation);
  return next ? review(next, stage) : chase;
}

function noteWreck({ chase, lineup }: Situation): Chase | undefined {
  const wreck = lineup.find(
    ({ vehicle, stopped }) => vehicle && !stopped && poolsOf(vehicle).structure.value <= 0,
  );
  return wreck && withStep(chase, { kind: "wreck", participant: wreck.id });
}

function finish(situation: Situation): Chase | undefined {
  const ending = endingOf(situation);
  return ending && withNewTable(withStep(situation.chase, ending));
}

function endingOf({ chase, position: { participants, wins } }: Situation): Happening | undefined {
  const last = chase.steps.at(-1);
  const paces = pacesOf(participants);
  const empty = SIDES.find((side) => !paces[side]);
  if (empty) {
    const stopped = last?.kind === "shot" || last?.kind === "wreck" || last?.kind === "obstacle";
    return { kind: "end", winner: opposite(empty), reason: stopped ? last.kind : "left" };
  }
  const faster = fasterSide(participants);
  if (faster) return { kind: "end", winner: faster, reason: "mode" };

  const leader = SIDES.find((side) => wins[side] > wins[opposite(side)]) ?? null;
  if (leader && wins[leader] >= chase.winsNeeded) return { kind: "end", winner: leader, reason: "wins" };
  if (last?.kind === "exchange" && last.exhausted && !last.winner)
    return { kind: "end", winner: leader, reason: "exhausted" };
  return undefined;
}

function raiseObstacle({ chase, position }: Situation): Chase | undefined {
  if (chase.table.call || chase.table.locked) return undefined;
  const obstacle = chase.obstacles.find(
    ({ id, round }) => round === position.round && !position.obstaclesMet.has(id),
  );
  return obstacle && withNewTable(chase, { kind: "obstacle", obstacle });
}

function tendTable(situation: Situation): Chase | undefined {
  const { chase, seats } = situation;
  const { id, call, seals, locked } = chase.table;
  if (seats.length === 0) {
    if (call?.kind === "shot") return callOff(situation, { table: id });
    return seals.length > 0 ? withNewTable(chase, call) : undefined;
  }
  const seated = seals.filter(({ bidder }) => seats.some(({ person }) => person.id === bidder));
  if (seated.length < seals.length) return withTable(chase, { seals: seated });
  // Someone who comes to a locked table may have seen an opened bid.
  if (seals.length < seats.length) return locked ? voided(chase, "newcomer") : undefined;
  return locked ? settle(situation) : withTable(chase, { locked: true });
}

function settle(situation: Situation): Chase | undefined {
  const { chase, seats, position } = situation;
  if (chase.table.seals.some(({ choice }) => choice === null)) return undefined;
  const bids: Bid[] = [];
  for (const seat of seats) {
    const sealed = chase.table.seals.find(({ bidder }) => bidder === seat.person.id);
    const choice = choicesOf(situation, seat).find((legal) => legal === sealed?.choice);
    if (choice === undefined) return voided(chase, "illegal", seat.person.id);
    bids.push(bidOf(seat, choice));
  }
  const lucky = bids.filter(({ choice }) => choice === "luck").length;
  if (chase.luckLimit === "shared" && lucky > 0 && position.luckUsed.length + lucky > LUCK_PER_CHASE)
    return voided(chase, "lastLuck");
  return withNewTable(withStep(chase, resolveTable(situation, bids)));
}
