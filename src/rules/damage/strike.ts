import type { Change } from "../data/change.ts";
import { newCondition, type Condition } from "../data/condition.ts";
import { DAMAGE_KINDS, type WeaponData } from "../data/weapon.ts";
import { isOneOf } from "../numbers.ts";
import type { Phrase } from "../refusal.ts";
import type { KnockbackMethod, MultiplierMethod, Ruleset } from "../rulesets.ts";
import { shapeOf } from "./points.ts";
import type { Line, Step } from "./steps.ts";

/** One hit and every die rolled for it. `extraDice` says which of the optional rolls it needs. */
export interface Strike {
  /** With its final dice, after STR and maneuvers. */
  weapon: WeaponData;
  faces: number[];
  /** The face of the STUN multiplier die. */
  multiplierFace?: number | null;
  /** A final STUN multiplier, in place of any other. */
  multiplier?: number | null;
  /** From 3 to 18. Where hit locations do not apply, it only decides which sectional armor counts. */
  location?: number | null;
  /** 3d6 totals by armor id. */
  activations?: Record<string, number>;
  knockbackFaces?: number[];
  /** More knockback dice under water or when Clinging, fewer in the air. */
  knockbackModifier?: number;
  /** Meters from the center of an explosion. */
  distance?: number;
  /** The target is Knocked Out, or surprised out of combat. */
  doubled?: boolean;
  /** Whether the defenses that cost END were down when the attack was made. If absent, the target as it is now decides. */
  powersDown?: boolean;
  martial?: boolean;
  pulled?: boolean;
  rolledWith?: boolean;
  /** The part that the attacker takes of a Move By or Move Through, when the attacker is the target. */
  share?: number;
  /** The maneuver throws the target down. */
  falls?: boolean;
  grabs?: boolean;
  /** The target strikes the Entangle that holds it. */
  breakOut?: boolean;
}

export interface DamageOptions {
  ruleset: Ruleset;
  multiplier: MultiplierMethod;
  /** The ids of the steps that the GM has switched over. */
  overruled?: readonly string[];
}

export interface HitOptions extends DamageOptions {
  knockback: KnockbackMethod;
  /** World time in seconds. */
  now: number;
  /** Stamped on the conditions that the hit causes. */
  id: string;
  /** Final figures typed in by the GM. */
  typed?: Partial<Record<Line, number | null>>;
}

/** A result to show large. */
export interface Figure {
  /** The line that it sums up, which is also its key in `typed`. Null for one that follows from another. */
  line: Line | null;
  amount: number;
  label: Phrase;
}

/** What one kind of attack does. */
export interface Effect {
  figures: Figure[];
  steps: Step[];
  change: Change;
}

export function figure(line: Line, amount: number): Figure {
  return { line, amount, label: { key: `BS.Line.${line}` } };
}

export function stamped(
  options: HitOptions,
  kind: Condition["kind"],
  fields?: Partial<Condition>,
): Condition {
  return newCondition(kind, { id: `${options.id}-${kind}`, ...fields });
}

export function doesDamage(weapon: WeaponData): boolean {
  return isOneOf(DAMAGE_KINDS, weapon.kind);
}

/** The label of whatever keeps an attack from doing BODY. */
export function whyNoBody({ stunOnly, doesBody, bypass, against }: WeaponData): string | null {
  if (stunOnly) return "BS.Step.StunOnly";
  if (doesBody) return null;
  if (bypass !== "none") return `BS.Step.Bypass.${bypass}`;
  return against === "mental" ? "BS.Step.MentalAttack" : null;
}

export function usesLocation(weapon: WeaponData, method: MultiplierMethod): boolean {
  const strikesOneSpot = !shapeOf(weapon) && weapon.against !== "mental" && weapon.bypass !== "nnd";
  return method === "locations" && doesDamage(weapon) && strikesOneSpot;
}
