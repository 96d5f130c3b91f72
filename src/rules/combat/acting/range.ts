import { METERS_PER_INCH } from "../../damage/points.ts";
import { roundDown } from "../../numbers.ts";
import type { Ruleset } from "../../rulesets.ts";

/** 4" in 5e and 8 m in 6e: the same distance. */
const POINT_BLANK = 8;

/** A distance in the edition's own unit: inches in 5e, meters in 6e. */
export function inUnits(meters: number, { edition }: Pick<Ruleset, "edition">): number {
  return edition === "5e" ? meters / METERS_PER_INCH : meters;
}

export function inMeters(units: number, { edition }: Pick<Ruleset, "edition">): number {
  return edition === "5e" ? units * METERS_PER_INCH : units;
}

/** Distances are counted in whole inches or meters, as on a hex map. */
export function countedDistance(meters: number, ruleset: Pick<Ruleset, "edition">): number {
  return roundDown(inUnits(meters, ruleset));
}

/** -2 OCV for each doubling of the distance past point blank. */
export function rangeModifier(meters: number, ruleset: Pick<Ruleset, "edition">): number {
  const counted = inMeters(countedDistance(meters, ruleset), ruleset);
  return counted <= POINT_BLANK ? 0 : -2 * Math.ceil(Math.log2(counted / POINT_BLANK));
}
