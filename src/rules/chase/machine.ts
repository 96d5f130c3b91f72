import type { Change } from "../data/change.ts";
import { Refusal } from "../refusal.ts";
import { modify, recover, reveal, seal, takeBack, voided } from "./bidding.ts";
import { callOff, placeObstacle, shoot } from "./calls.ts";
import { situationOf, type Situation } from "./contest.ts";
import type { ChaseEvent, EventOf } from "./events.ts";
import { review } from "./review.ts";
import { join, leave, start } from "./roster.ts";
import { withNewTable, type Chase, type Stage } from "./state.ts";
import { bidsOf, withStep, type Step } from "./steps.ts";
import { forgetUndoneWreck, undo } from "./undo.ts";
import { buyBack, spend } from "./values.ts";

export interface Advance {
  chase: Chase;
  /** The working: new steps, whose `costsOf` the caller applies. */
  done: Step[];
  /** Steps taken back, newest first, whose costs and damage the caller reverses. */
  undone: Step[];
}

/** The chase after an event. A move that the rules do not allow throws a `Refusal`. */
export function advanceChase(before: Chase, event: ChaseEvent, stage: Stage): Advance {
  const moved = move(situationOf(before, stage), event);
  // After an undo the cast is out of date until the caller has reversed the steps.
  const chase = moved.steps.length < before.steps.length ? moved : review(moved, stage);
  return {
    chase,
    done: chase.steps.slice(before.steps.length),
    undone: event.kind === "reset" ? [] : before.steps.slice(chase.steps.length).reverse(),
  };
}

/** What a step takes from each character. Damage is not among it: that goes on an attack card. */
export function costsOf(step: Step): { character: string; change: Change }[] {
  if (step.kind === "recover")
    return [{ character: step.character, change: buyBack(step.skill, step.value) }];
  return bidsOf(step)
    .filter(({ choice }) => choice !== 0)
    .map(({ bidder, skill, choice }) => ({ character: bidder, change: spend(skill, choice) }));
}

function move(situation: Situation, event: ChaseEvent): Chase {
  const { chase, position } = situation;
  switch (event.kind) {
    case "review":
      return forgetUndoneWreck(situation);
    case "undo":
      return undo(situation, event);
    case "reveal":
      return reveal(situation, event);
    case "start":
      return start(situation);
    case "reset":
      return position.ending ? withNewTable({ ...chase, steps: [] }) : chase;
    case "drama":
      return dramatize(situation, event);
    case "decide":
      return decide(situation, event);
  }
  if (position.ending) throw new Refusal("BS.Chase.Refusal.Over");
  if (event.kind === "join") return join(situation, event);
  if (event.kind === "leave") return leave(situation, event);
  demandStarted(situation);
  switch (event.kind) {
    case "recover":
      return recover(situation, event);
    case "obstacle":
      return placeObstacle(situation, event);
    case "shoot":
      return shoot(situation, event);
    case "callOff":
      return callOff(situation, event);
    case "modify":
      return modify(situation, event);
    case "seal":
      return seal(situation, event);
    case "takeBack":
      return takeBack(situation, event);
    case "void":
      return event.table === chase.table.id ? voided(chase, "gm") : chase;
  }
}

function decide(situation: Situation, { winner }: EventOf<"decide">): Chase {
  demandStarted(situation);
  if (situation.position.ending?.winner === winner) return situation.chase;
  return withNewTable(withStep(situation.chase, { kind: "end", winner, reason: "gm" }));
}

function dramatize({ chase, position }: Situation, { participant, effect }: EventOf<"drama">): Chase {
  if (!position.participants.some(({ id, stopped }) => id === participant && stopped === "wreck"))
    throw new Refusal("BS.Chase.Refusal.NotWrecked");
  if (chase.steps.some((step) => step.kind === "drama" && step.participant === participant)) return chase;
  return withStep(chase, { kind: "drama", participant, effect });
}

function demandStarted({ position }: Situation): void {
  if (!position.started) throw new Refusal("BS.Chase.Refusal.NotStarted");
}
