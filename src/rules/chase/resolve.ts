import type { Situation } from "./contest.ts";
import { isActive } from "./lineup.ts";
import { shootVehicle } from "./shoot-vehicle.ts";
import { SIDES, type Obstacle, type Shot, type Side } from "./state.ts";
import type { Bid, Happening } from "./steps.ts";
import { recoverableValues, valuesLeft } from "./values.ts";

/** What comes of the table once its bids are open. */
export function resolveTable(situation: Situation, bids: Bid[]): Happening {
  const { call } = situation.chase.table;
  if (!call) return resolveExchange(situation, bids);
  return call.kind === "shot"
    ? resolveShot(situation, call.shot, bids)
    : resolveObstacle(situation, call.obstacle, bids);
}

/** Luck beats any total, and ties with Luck. */
export function strengthOf({ choice, total }: Bid): number {
  return choice === "luck" ? Infinity : total;
}

export function bestOf(bids: Bid[], side: Side): number {
  return Math.max(...bids.filter((bid) => bid.side === side).map(strengthOf));
}

function resolveExchange({ seats }: Situation, bids: Bid[]): Happening {
  const [quarry, pursuer] = [bestOf(bids, "quarry"), bestOf(bids, "pursuer")];
  const exhausted = seats.every(
    ({ person: { actor }, skill }) =>
      valuesLeft(actor.system, skill).length + recoverableValues(actor.system, skill).length === 0,
  );
  const winner = quarry === pursuer ? null : quarry > pursuer ? "quarry" : "pursuer";
  return { kind: "exchange", bids, winner, exhausted };
}

function resolveShot({ lineup, stage }: Situation, shot: Shot, bids: Bid[]): Happening {
  const attack = bids.find(({ bidder }) => bidder === shot.shooter);
  const defense = bids.find(({ bidder }) => bidder !== shot.shooter);
  const target = lineup.filter(isActive).find(({ id }) => id === shot.target);
  if (!attack || !target) throw new Error("A shot was resolved without its shooter or its target.");

  if (!target.vehicle) {
    const hit = !defense || strengthOf(attack) > strengthOf(defense);
    return { kind: "shot", shot, bids, hit, leg: target.mode === "foot", vehicle: null };
  }
  const { maneuverability, armor } = target.vehicle.system;
  const vehicle = shootVehicle(
    { bid: attack.choice === "luck" ? "luck" : attack.total, damageBonus: shot.weapon.damageBonus },
    { maneuverability, armor, luck: defense?.choice === "luck" },
    { damage: stage.vehicleDamage },
  );
  const made = defense?.choice === "luck" ? [attack, defense] : [attack];
  return { kind: "shot", shot, bids: made, hit: vehicle.structure > 0, leg: false, vehicle };
}

function resolveObstacle({ position }: Situation, obstacle: Obstacle, sealed: Bid[]): Happening {
  const bids: Bid[] = [];
  const failed: string[] = [];
  for (const side of SIDES) {
    const attempts = sealed.filter((bid) => bid.side === side);
    bids.push(...attempts);
    for (const bid of attempts) if (strengthOf(bid) < obstacle.difficulty) failed.push(bid.participant);
    const someoneRunsOn = position.participants.some(
      (entry) => entry.side === side && !entry.stopped && !failed.includes(entry.id),
    );
    // With the quarry caught, the pursuers never reach the obstacle and spend nothing.
    if (!someoneRunsOn) break;
  }
  return { kind: "obstacle", obstacle, bids, failed };
}
