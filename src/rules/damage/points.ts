import type { Edition } from "../data/characteristic.ts";
import type { WeaponData } from "../data/weapon.ts";
import { roundDown, roundUp } from "../numbers.ts";
import { classesPerDie, damageClassesOf, KILLING_DIE, NORMAL_DIE } from "./classes.ts";
import { parseDice, type Dice } from "./dice.ts";

export const METERS_PER_INCH = 2;
const POINTS_PER_END = 10;

export type Shape = Exclude<WeaponData["area"], "none">;

/** An explosion that names no shape is round. */
export function shapeOf({ area, explosion }: WeaponData): Shape | null {
  if (area !== "none") return area;
  return explosion ? "radius" : null;
}

/** The meters that the first +¼ of a 6e Area of Effect buys. Each further +¼ doubles them. */
const SMALLEST_AREA: Record<Shape, number> = { radius: 4, cone: 8, line: 16 };

function costPerDie({ kind, against, sense }: WeaponData, edition: Edition): number {
  if (kind === "killing") return 15;
  if (kind === "normal") return against === "mental" ? 10 : 5;
  if (kind === "flash") return sense === "sight" ? 5 : 3;
  if (kind === "aid") return edition === "6e" ? 6 : 10;
  return kind === "presence" ? 5 : 10;
}

/** The cost of the dice, before advantages. */
export function baseCost(weapon: WeaponData, edition: Edition, dice: Dice = parseDice(weapon.dice)): number {
  const perDie = weapon.kind === "killing" ? KILLING_DIE : NORMAL_DIE;
  return Math.ceil((damageClassesOf(dice, perDie) * costPerDie(weapon, edition)) / perDie - 1e-9);
}

function areaAdvantage(weapon: WeaponData, edition: Edition): number {
  const { areaSize, explosion } = weapon;
  const area = shapeOf(weapon);
  if (!area) return 0;
  if (edition === "5e") return explosion ? 0.5 : 1;
  const bought = (1 + Math.max(0, Math.ceil(Math.log2(areaSize / SMALLEST_AREA[area])))) / 4;
  return explosion ? Math.max(0.25, bought - 0.5) : bought;
}

function autofireAdvantage(shots: number): number {
  if (shots < 2) return 0;
  return shots <= 3 ? 0.25 : 0.5 * (1 + Math.max(0, Math.ceil(Math.log2(shots / 5))));
}

/** The advantages that affect damage, such as 0.5 for +½. Added STR is divided by one more than this. */
export function damageAdvantages(weapon: WeaponData, edition: Edition): number {
  return (
    weapon.advantages ??
    weapon.armorPiercing * (edition === "5e" ? 0.5 : 0.25) +
      weapon.penetrating * 0.5 +
      Math.max(0, weapon.stunMultiplier) * 0.25 +
      { none: 0, nnd: 1, avld: edition === "5e" ? 1.5 : 1 }[weapon.bypass] +
      (weapon.doesBody ? 1 : 0) +
      (weapon.doubleKnockback ? (edition === "5e" ? 0.75 : 0.5) : 0) +
      autofireAdvantage(weapon.autofire) +
      areaAdvantage(weapon, edition)
  );
}

export function withAdvantages(base: number, advantages: number): number {
  return roundDown(base * (1 + advantages));
}

export function activePoints(weapon: WeaponData, edition: Edition, dice?: Dice): number {
  return withAdvantages(baseCost(weapon, edition, dice), damageAdvantages(weapon, edition));
}

/** END for using so many Active Points, or so much STR: at least 1 for any. */
export function endCost(points: number, pointsPerEnd: number = POINTS_PER_END): number {
  return points <= 0 ? 0 : Math.max(1, roundDown(points / pointsPerEnd));
}

/** The meters of a 5e Area of Effect, from the Active Points before that advantage. */
export function fifthEditionAreaSize(shape: Shape, points: number): number {
  const inches = {
    radius: roundUp(points / 10),
    cone: 1 + roundUp(points / 5),
    line: 2 * roundUp(points / 5),
  };
  return METERS_PER_INCH * Math.max(1, inches[shape]);
}

/** The meters over which a 5e Explosion loses one Damage Class. */
const FALLOFF_METERS: Record<Shape, number> = { radius: 2, cone: 4, line: 6 };

/** The falloff of a 5e Explosion. Each level past the first stretches it. */
export function falloffAtLevel(shape: Shape, levels: number): number {
  return FALLOFF_METERS[shape] * Math.max(1, levels);
}

function wholeClassesOf(weapon: WeaponData): number {
  return Math.max(1, Math.ceil(damageClassesOf(parseDice(weapon.dice), classesPerDie(weapon))));
}

/** The meters over which an explosion loses a Damage Class before 6e. One that is made larger lasts to its edge. */
export function falloffMeters(weapon: WeaponData, shape: Shape): number {
  if (weapon.falloff > 0) return weapon.falloff;
  return Math.max(FALLOFF_METERS[shape], weapon.areaSize / wholeClassesOf(weapon));
}

/** An area's radius or length. Left at 0, it follows from the dice as it does in 5e. */
export function areaMeters(weapon: WeaponData, shape: Shape): number {
  if (weapon.areaSize > 0) return weapon.areaSize;
  return weapon.explosion
    ? falloffMeters(weapon, shape) * wholeClassesOf(weapon)
    : fifthEditionAreaSize(shape, activePoints({ ...weapon, area: "none", advantages: null }, "5e"));
}
