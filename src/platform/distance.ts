import type { Figure } from "./figures.ts";

const METERS_PER_SPACE = 2;

/** HERO's inch is a hex, not the imperial one. */
const METERS_PER_UNIT: [RegExp, number][] = [
  [/^(m|mts?|met(er|re|ro)s?)$/, 1],
  [/^("|”|″|''|in|inch(es)?|pulg(adas?)?|hex(es|[aá]gonos?)?)$/, METERS_PER_SPACE],
  [/^('|ft|feet|foot|pies?)$/, 0.3048],
  [/^(yds?|yards?|yardas?)$/, 0.9144],
  [/^(km|kil[oó]met(er|re|ro)s?)$/, 1000],
  [/^(mi|miles?|millas?)$/, 1609.344],
];

/** In units that we do not know, each grid space counts as one hex. */
export function metersPerUnit({ grid }: Scene.Implementation): number {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  return METERS_PER_UNIT.find(([names]) => names.test(units))?.[1] ?? METERS_PER_SPACE / grid.distance;
}

/** By the scene's own grid and diagonal rule. Null unless both have tokens on one scene. */
export function metersBetween({ token: from }: Figure, { token: to }: Figure): number | null {
  const scene = from?.parent;
  if (!scene || to?.parent !== scene) return null;
  // Height is added below, so the grid gets flat points.
  const path = [from, to].map((token) => token.getCenterPoint()).map(({ x, y }) => ({ x, y }));
  const { distance } = scene.grid.measurePath(path, {});
  return Math.hypot(distance, from.elevation - to.elevation) * metersPerUnit(scene);
}
