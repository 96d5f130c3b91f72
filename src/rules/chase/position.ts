import { MODES, type Chase, type Mode, type Participant, type Side } from "./state.ts";
import { bidsOf, type StepOf, type StopCause } from "./steps.ts";

export interface Placed extends Participant {
  stopped: StopCause | null;
}

/** Where a chase stands after its steps. */
export interface Position {
  started: boolean;
  participants: Placed[];
  wins: Record<Side, number>;
  round: number;
  /** The characters who have shot in this round. */
  shooters: Set<string>;
  /** One entry, the character, for each Luck Point used. */
  luckUsed: string[];
  obstaclesMet: Set<string>;
  ending: StepOf<"end"> | null;
}

export function positionOf({ roster, steps }: Chase): Position {
  const placed = new Map<string, Placed>(roster.map((entry) => [entry.id, { ...entry, stopped: null }]));
  const stop = (id: string, cause: StopCause): void => {
    const participant = placed.get(id);
    if (participant) participant.stopped = cause;
  };
  const position: Position = {
    started: steps.length > 0,
    participants: [],
    wins: { quarry: 0, pursuer: 0 },
    round: 1,
    shooters: new Set(),
    luckUsed: [],
    obstaclesMet: new Set(),
    ending: null,
  };
  for (const step of steps) {
    for (const { bidder, choice } of bidsOf(step)) if (choice === "luck") position.luckUsed.push(bidder);
    switch (step.kind) {
      case "join":
        placed.set(step.participant.id, { ...step.participant, stopped: null });
        break;
      case "leave":
        placed.delete(step.participant);
        break;
      case "obstacle":
        position.obstaclesMet.add(step.obstacle.id);
        for (const id of step.failed) stop(id, "obstacle");
        break;
      case "shot":
        position.shooters.add(step.shot.shooter);
        if (step.hit && !step.vehicle) stop(step.shot.target, "shot");
        break;
      case "exchange":
        if (step.winner) position.wins[step.winner] += 1;
        position.round += 1;
        position.shooters.clear();
        break;
      case "wreck":
        stop(step.participant, "wreck");
        break;
      case "end":
        position.ending = step;
        break;
    }
  }
  return { ...position, participants: [...placed.values()] };
}

export function isRunning({ steps }: Pick<Chase, "steps">): boolean {
  return steps.length > 0 && !steps.some((step) => step.kind === "end");
}

/** The fastest pursuer's mode and the slowest quarry's. A side with nobody left has none. */
export function pacesOf(participants: Placed[]): Record<Side, Mode | undefined> {
  const has = (side: Side) => (mode: Mode) =>
    participants.some((entry) => !entry.stopped && entry.side === side && entry.mode === mode);
  return { pursuer: MODES.findLast(has("pursuer")), quarry: MODES.find(has("quarry")) };
}

/** The side that prevails without a bid, if the modes differ. */
export function fasterSide(participants: Placed[]): Side | undefined {
  const { pursuer, quarry } = pacesOf(participants);
  if (!pursuer || !quarry || pursuer === quarry) return undefined;
  return MODES.indexOf(pursuer) > MODES.indexOf(quarry) ? "pursuer" : "quarry";
}
