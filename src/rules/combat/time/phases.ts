import { clamp, range } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";

export const SEGMENTS_PER_TURN = 12;
export const SEGMENTS = range(1, SEGMENTS_PER_TURN);

/** The Speed Chart spreads the Phases evenly over the Turn, except for SPD 1. */
const SPEED_CHART = [
  [],
  [7],
  ...range(2, SEGMENTS_PER_TURN).map((spd) =>
    range(1, spd).map((phase) => Math.ceil((phase * SEGMENTS_PER_TURN) / spd)),
  ),
];

/** The Segments in which a character acts. SPD drops its fractions, and counts only up to 12. */
export function phasesOf(spd: number): number[] {
  if (!Number.isFinite(spd)) throw new Refusal("BS.Combat.Refused.Spd", {}, "spd must be a number");
  return [...(SPEED_CHART[clamp(Math.floor(spd), 0, SEGMENTS_PER_TURN)] ?? [])];
}

/** A fight's clock counts Segments: 12 ends Turn 1, 13 opens Turn 2, and 0 is before the start. */
export function turnAt(clock: number): number {
  return Math.ceil(clock / SEGMENTS_PER_TURN);
}

export function segmentAt(clock: number): number {
  return ((clock - 1) % SEGMENTS_PER_TURN) + 1;
}

/** The clock at Segment 12 of the same Turn. */
export function turnEnd(clock: number): number {
  return turnAt(clock) * SEGMENTS_PER_TURN;
}
