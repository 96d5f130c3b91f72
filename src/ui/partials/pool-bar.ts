import { clamp, range } from "../../rules/numbers.ts";
import type { Pool, PoolName } from "../../rules/pools.ts";

/** Three bands of ten: Dazed, Unconscious and Out cold. */
const STUN_DEPTH = 30;
const MOST_PIPS = 20;

export interface PoolBar extends Pool {
  pool: PoolName;
  editable: boolean;
  /** One line with no visible label, for a row of a table. */
  compact: boolean;
  /** Whole percentages of the two stretches on either side of zero. */
  above: number;
  below: number;
  goesNegative: boolean;
  /** Structure is counted in whole points: whether each is left. */
  pips: boolean[];
}

export function poolBar(
  pool: PoolName,
  { value, max }: Pool,
  { editable = false, compact = false, stopsAtZero = false } = {},
): PoolBar {
  const depth = stopsAtZero ? 0 : { body: Math.max(1, max), stun: STUN_DEPTH, end: 0, structure: 0 }[pool];
  return {
    pool,
    value,
    max,
    editable,
    compact,
    above: percent(value, max),
    below: percent(-value, depth),
    goesNegative: depth > 0,
    pips: pool === "structure" && max <= MOST_PIPS ? range(1, max).map((point) => point <= value) : [],
  };
}

/** Brings a drawn bar up to date, far faster than drawing it again. False if it is not a plain, editable one of these. */
export function movePoolBar(holder: Element, bars: (PoolBar | null)[]): boolean {
  const input = holder.querySelector<HTMLInputElement>("[data-pool-input]");
  const bar = input && bars.find((each) => each?.pool === input.dataset.poolInput);
  if (!input || !bar?.editable || bar.pool === "structure") return false;
  input.value = input.defaultValue = String(bar.value);
  const max = holder.querySelector(".bs-pool-max");
  if (max) max.textContent = `/ ${bar.max}`;
  for (const side of ["above", "below"] as const)
    holder.querySelector(`.bs-pool-${side} > span`)?.setAttribute("style", `width: ${bar[side]}%`);
  return true;
}

function percent(part: number, whole: number): number {
  return whole > 0 ? clamp(Math.round((100 * part) / whole), 0, 100) : 0;
}
