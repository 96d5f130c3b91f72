import { UNSTARTED, type Chart } from "./chart.ts";
import { turnAt } from "./phases.ts";

export const STEPS_KEPT = 60;

export interface Fight {
  /** Goes up with every step, forward or back, so that a request can name the moment that it was made. */
  serial: number;
  /** How many steps stand. */
  depth: number;
  chart: Chart;
}

/** What it takes to go back over a step. */
export interface PastStep {
  depth: number;
  /** As it was before the step. */
  chart: Chart;
  seconds: number;
  /** The id of its receipts and of its card. */
  operation: string;
  /** The UUIDs of those who have a receipt. */
  actors: string[];
}

/** A ring of slots, so that storing a step sends one slot rather than the whole history. */
export type Past = Partial<Record<string, PastStep>>;

export const NEW_FIGHT: Fight = { serial: 0, depth: 0, chart: UNSTARTED };

function slotOf(depth: number): string {
  return `step${depth % STEPS_KEPT}`;
}

export function forward(
  { serial, depth, chart: before }: Fight,
  chart: Chart,
  step: Omit<PastStep, "depth" | "chart">,
): { fight: Fight; past: Past } {
  return {
    fight: { serial: serial + 1, depth: depth + 1, chart },
    past: { [slotOf(depth)]: { ...step, depth, chart: before } },
  };
}

/** Goes back one step, or to the last moment of the Turn before. `undone` is oldest first, and empty if it cannot. */
export function backward(
  fight: Fight,
  past: Past,
  by: "phase" | "turn",
): { fight: Fight; undone: PastStep[] } {
  const undone: PastStep[] = [];
  let { depth, chart } = fight;
  do {
    const step = past[slotOf(depth - 1)];
    if (step?.depth !== depth - 1) return { fight, undone: [] };
    undone.unshift(step);
    ({ depth, chart } = step);
  } while (by === "turn" && turnAt(chart.clock) === turnAt(fight.chart.clock));
  return { fight: { serial: fight.serial + 1, depth, chart }, undone };
}
