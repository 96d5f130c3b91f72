import { stands } from "../ledger.ts";
import { poolsOf } from "../pools.ts";
import type { Situation } from "./contest.ts";
import type { EventOf } from "./events.ts";
import { withNewTable, type Chase } from "./state.ts";
import type { Step } from "./steps.ts";

/** Drops the last step, with whatever caused it if it followed by itself. */
export function undo({ chase }: Situation, { step }: EventOf<"undo">): Chase {
  if (chase.steps.at(-1)?.id !== step) return chase;
  const cause = chase.steps.findLastIndex((last, index) => !follows(last, chase.steps[index - 1]));
  return withNewTable({ ...chase, steps: chase.steps.slice(0, cause) });
}

/** Undoing the hit that wrecked a vehicle, on its card, puts the vehicle back in the chase. A repair does not. */
export function forgetUndoneWreck({ chase, lineup }: Situation): Chase {
  const index = chase.steps.findLastIndex((step) => !isAutomaticEnd(step) && step.kind !== "drama");
  const last = chase.steps[index];
  const vehicle = last?.kind === "wreck" && lineup.find(({ id }) => id === last.participant)?.vehicle;
  if (!vehicle || poolsOf(vehicle).structure.value <= 0) return chase;
  const receipt = vehicle.system.receipts.at(-1);
  if (!receipt || stands(receipt.serial)) return chase;
  return withNewTable({ ...chase, steps: chase.steps.slice(0, index) });
}

function isAutomaticEnd(step: Step): boolean {
  return step.kind === "end" && step.reason !== "gm";
}

function follows(step: Step, previous: Step | undefined): boolean {
  if (step.kind !== "wreck") return isAutomaticEnd(step);
  return previous?.kind === "shot" && previous.hit && previous.shot.target === step.participant;
}
