import { clamp } from "../../numbers.ts";
import { chanceOf, succeeds } from "./rolls.ts";

export interface AttackOdds {
  ocv: number;
  dcv: number;
  /** Of an Autofire burst. */
  shots?: number;
  onlyThree?: boolean;
}

export interface AttackRoll {
  /** The roll had to be this or less. */
  needed: number;
  hit: boolean;
  /** Negative for a miss, unless it was an 18. */
  margin: number;
  hits: number;
  /** The highest DCV that this roll reaches. A 3 and an 18 ignore it. */
  bestDcv: number;
}

export const EVEN_ROLL = 11;

export function resolveAttackRoll(total: number, { ocv, dcv, shots = 1, onlyThree }: AttackOdds): AttackRoll {
  const needed = onlyThree ? 3 : EVEN_ROLL + ocv - dcv;
  const hit = succeeds(total, needed);
  const margin = needed - total;
  const hits = hit ? clamp(1 + Math.floor(margin / 2), 1, shots) : 0;
  return { needed, hit, margin, hits, bestDcv: EVEN_ROLL + ocv - total };
}

/** From 0 to 1. */
export function chanceToHit(odds: AttackOdds): number {
  return chanceOf((total) => resolveAttackRoll(total, odds).hit);
}
