import type { ChaseSkill } from "../data/runner.ts";
import { sum } from "../numbers.ts";
import { carrierOf, isActive, lineupOf, skillFor } from "./lineup.ts";
import type { ActiveEntrant, Entrant, Person } from "./lineup.ts";
import { pacesOf, positionOf, type Position } from "./position.ts";
import { LUCK_PER_CHASE, SIDES, type Chase, type Choice, type Shot, type Stage } from "./state.ts";
import type { Bid, Term } from "./steps.ts";
import { pointsLeft, valuesLeft } from "./values.ts";
import { sizePenaltyInAir } from "./weapons.ts";

const MANEUVERABILITY_LEAD = 2;
const MANEUVERABILITY_BONUS = 2;
const SHOT_PENALTIES = { foot: -1, flight: -2 };

/** Someone who must bid on the table. */
export interface Seat {
  person: Person;
  entrant: ActiveEntrant;
  skill: ChaseSkill;
  terms: Term[];
  /** A driver under fire bids no Value, and is asked only whether to spend Luck. */
  luckOnly: boolean;
}

/** A chase with all that follows from it and from the world. */
export interface Situation {
  chase: Chase;
  stage: Stage;
  position: Position;
  lineup: Entrant[];
  /** Empty when there is nothing to bid on. */
  seats: Seat[];
}

export function situationOf(chase: Chase, stage: Stage): Situation {
  const position = positionOf(chase);
  const situation = { chase, stage, position, lineup: lineupOf(position.participants, stage), seats: [] };
  return position.started && !position.ending ? { ...situation, seats: seatsOf(situation) } : situation;
}

/** The Luck Points that the chase's limit still allows a character. */
export function luckAllowed({ chase, position }: Situation, character: string): number {
  const used = position.luckUsed.filter((id) => chase.luckLimit === "shared" || id === character);
  return Math.max(0, LUCK_PER_CHASE - used.length);
}

export function luckLeft(situation: Situation, { id, actor }: Person): number {
  return Math.min(luckAllowed(situation, id), pointsLeft(actor.system, "luck"));
}

export function choicesOf(situation: Situation, { person, skill, luckOnly }: Seat): Choice[] {
  const values = luckOnly ? [] : valuesLeft(person.actor.system, skill);
  const choices: Choice[] = values.length > 0 ? values : [0];
  return luckLeft(situation, person) > 0 ? [...choices, "luck"] : choices;
}

export function bidOf({ person, entrant, skill, terms }: Seat, choice: Choice): Bid {
  const total = (choice === "luck" ? 0 : choice) + sum(terms.map((term) => term.amount));
  return { bidder: person.id, participant: entrant.id, side: entrant.side, skill, choice, terms, total };
}

function seatsOf(situation: Situation): Seat[] {
  const { call } = situation.chase.table;
  if (call?.kind === "shot") return shotSeats(situation, call.shot);
  const active = situation.lineup.filter(isActive);
  const run = (entrant: ActiveEntrant, terms: Term[] = []): Seat =>
    seat(situation, entrant, entrant.pilot, skillFor(entrant.mode), terms);
  if (call) {
    const { against } = call.obstacle;
    return active.filter(({ side }) => against === "both" || against === side).map((entrant) => run(entrant));
  }

  const paces = pacesOf(situation.position.participants);
  const racing = active.filter(({ side, mode }) => mode === paces[side]);
  if (!SIDES.every((side) => racing.some((entrant) => entrant.side === side))) return [];
  return racing.map((entrant) => run(entrant, maneuverabilityTerms(entrant, racing)));
}

function maneuverabilityTerms({ vehicle, side }: Entrant, racing: Entrant[]): Term[] {
  if (!vehicle) return [];
  const rivals = racing.filter((other) => other.side !== side);
  const best = Math.max(...rivals.map((rival) => rival.vehicle?.system.maneuverability ?? 0));
  const leads = vehicle.system.maneuverability - best >= MANEUVERABILITY_LEAD;
  return leads ? [{ kind: "maneuverability", amount: MANEUVERABILITY_BONUS }] : [];
}

function shotSeats(situation: Situation, shot: Shot): Seat[] {
  const [carrier, shooter] = carrierOf(situation.lineup, shot.shooter);
  const target = situation.lineup.filter(isActive).find(({ id }) => id === shot.target);
  if (!carrier || !shooter || !target || carrier.side === target.side) return [];

  const terms: Term[] = [];
  if (target.mode !== "motor") {
    // The article has no figure for shooting at a person from a vehicle, so the target's mode gives it.
    const mode = carrier.mode === "motor" ? target.mode : carrier.mode;
    terms.push({ kind: mode, amount: SHOT_PENALTIES[mode] });
  }
  if (carrier.mode === "flight") terms.push({ kind: "weaponSize", amount: sizePenaltyInAir(shot.weapon) });
  const shooting = seat(situation, carrier, shooter, shot.skill, terms);

  if (!target.vehicle) return [shooting, seat(situation, target, target.pilot, "dodge")];
  if (luckLeft(situation, target.pilot) === 0) return [shooting];
  return [shooting, { person: target.pilot, entrant: target, skill: "drive", terms: [], luckOnly: true }];
}

function seat(
  { chase }: Situation,
  entrant: ActiveEntrant,
  person: Person,
  skill: ChaseSkill,
  extras: Term[] = [],
): Seat {
  const terms: Term[] = [
    { kind: "physical", amount: person.actor.system.chase.physical },
    ...extras,
    { kind: "gm", amount: chase.table.modifiers.find(({ bidder }) => bidder === person.id)?.amount ?? 0 },
  ];
  return { person, entrant, skill, terms: terms.filter((term) => term.amount !== 0), luckOnly: false };
}
