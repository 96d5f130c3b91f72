import type { AttackKind } from "../../data/weapon.ts";
import { clamp, range } from "../../numbers.ts";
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

/** The kinds of attack that land with no attack roll. */
export const NEVER_ROLLED: readonly AttackKind[] = ["aid", "healing", "presence"];

/** The roll to make, or less. */
export function neededToHit({ ocv, dcv, onlyThree }: AttackOdds): number {
  return onlyThree ? 3 : EVEN_ROLL + ocv - dcv;
}

export function resolveAttackRoll(total: number, odds: AttackOdds): AttackRoll {
  const { ocv, shots = 1 } = odds;
  const needed = neededToHit(odds);
  const hit = succeeds(total, needed);
  const margin = needed - total;
  const hits = hit ? clamp(1 + Math.floor(margin / 2), 1, shots) : 0;
  return { needed, hit, margin, hits, bestDcv: EVEN_ROLL + ocv - total };
}

/** The chance of no hit, of one, and so on up to the shots fired. */
export function chancesOfHits(odds: AttackOdds): number[] {
  return range(0, odds.shots ?? 1).map((hits) =>
    chanceOf((total) => resolveAttackRoll(total, odds).hits === hits),
  );
}
