import type { PlainActor } from "../data/actor.ts";
import { sum } from "../numbers.ts";
import { faceCount, parseDice } from "./dice.ts";
import { knockbackDice } from "./knockback.ts";
import { meetsArmor } from "./layers.ts";
import { ANY_LOCATION, locationDice, locationRoll, type Aim, type LocationDice } from "./locations.ts";
import { shapeOf } from "./points.ts";
import { doesDamage, usesLocation, type HitOptions, type Strike } from "./strike.ts";

const ACTIVATION_DICE = 3;

/** The d6 that a strike still lacks. */
export interface ExtraDice {
  damage: number;
  multiplier: number;
  /** Null when none is needed. An aimed hit has a location but rolls no dice for it. */
  location: LocationDice | null;
  /** Armor ids, 3d6 for each. */
  activations: string[];
  knockback: number;
  /** All of the above. */
  count: number;
}

/** With no target, only the attacker's own dice. Whatever the strike already has is not asked for again. */
export function extraDice(
  strike: Strike,
  target: PlainActor | null,
  options: Pick<HitOptions, "multiplier" | "knockback">,
  aim?: Aim | null,
): ExtraDice {
  const { weapon } = strike;
  const defended = doesDamage(weapon) || weapon.kind === "drain" || weapon.kind === "flash";
  const worn =
    defended && !strike.breakOut ? (target?.armor.filter(({ system }) => system.active) ?? []) : [];
  const located = usesLocation(weapon, options.multiplier) && !strike.breakOut;
  const sectional = meetsArmor(weapon) && worn.some(({ system }) => system.locations.length > 0);
  const rollsMultiplier = weapon.kind === "killing" && options.multiplier !== "flat" && !located;
  const knocks = target?.type === "character" ? (knockbackDice(strike, options) ?? 0) : 0;

  const damage = weapon.standardEffect
    ? 0
    : Math.max(0, faceCount(parseDice(weapon.dice)) - strike.faces.length);
  const multiplier = Number(rollsMultiplier && !strike.multiplierFace && !strike.multiplier);
  const where = shapeOf(weapon) ? ANY_LOCATION : locationDice(aim);
  const location = (located || sectional) && !strike.location ? where : null;
  const activations = worn
    .filter(({ id, system }) => system.activation > 0 && strike.activations?.[id] === undefined)
    .map(({ id }) => id);
  const knockback = Math.max(0, knocks - (strike.knockbackFaces?.length ?? 0));
  const count =
    damage + multiplier + (location?.count ?? 0) + ACTIVATION_DICE * activations.length + knockback;
  return { damage, multiplier, location, activations, knockback, count };
}

/** Deals out `needed.count` faces: damage, multiplier, location, activation rolls, knockback. */
export function withExtraDice(strike: Strike, needed: ExtraDice, faces: readonly number[]): Strike {
  const left = [...faces];
  const take = (count: number): number[] => left.splice(0, count);
  return {
    ...strike,
    faces: [...strike.faces, ...take(needed.damage)],
    multiplierFace: take(needed.multiplier)[0] ?? strike.multiplierFace ?? null,
    location: needed.location
      ? locationRoll(needed.location, take(needed.location.count))
      : (strike.location ?? null),
    activations: {
      ...strike.activations,
      ...Object.fromEntries(needed.activations.map((id) => [id, sum(take(ACTIVATION_DICE))])),
    },
    knockbackFaces: [...(strike.knockbackFaces ?? []), ...take(needed.knockback)],
  };
}
