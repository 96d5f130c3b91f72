import { figureCharacteristics } from "../../characteristics.ts";
import type { Aim } from "../../damage/locations.ts";
import { shapeOf } from "../../damage/points.ts";
import type { Character, PlainActor } from "../../data/actor.ts";
import type { Owned } from "../../data/item.ts";
import { DAMAGE_KINDS, type WeaponData } from "../../data/weapon.ts";
import { clamp, isOneOf } from "../../numbers.ts";
import { Refusal } from "../../refusal.ts";
import { chargesOf } from "./charges.ts";
import { strengthOf } from "./contest.ts";
import type { Covered } from "./levels.ts";
import { findManeuver, isAttack, suits, usesVelocity, type Maneuver } from "./maneuvers.ts";
import { inMeters } from "./range.ts";
import type { ActingRules, AttackChoices } from "./types.ts";

export const MOST_PUSH = 10;
export const MOST_ATTACKS = 20;
const MOST_OF_ANYTHING = 9999;

/** An attack with every choice checked and every default filled in. */
export interface Attempt {
  attacker: PlainActor;
  /** Whose skill it is: the attacker, or a vehicle's gunner if it has one. */
  fighter: Character | null;
  weapon: Owned<WeaponData> | null;
  rules: ActingRules;
  maneuver: Maneuver;
  /** Set, Brace and a Sweep, which are used on top of another maneuver. */
  combined: Maneuver[];
  covered: Covered;
  /** The STR at hand, Pushing included. */
  strength: number;
  /** Whether STR adds to the damage or is the whole effect. */
  usesStrength: boolean;
  push: number;
  velocity: number;
  attacks: number;
  shots: number;
  hexesSwept: number;
  aim: Aim | "";
  extraOcv: number;
  extraClasses: number;
  airborne: boolean;
}

export function whole(
  value: number | undefined,
  fallback: number,
  least: number,
  most = MOST_OF_ANYTHING,
): number {
  return clamp(value !== undefined && Number.isFinite(value) ? Math.trunc(value) : fallback, least, most);
}

export function dealsDamage({ effect }: Maneuver): boolean {
  return isOneOf(["strike", "killing", "nnd", "flash"], effect);
}

/** Mental, area and NND attacks, and those that do no damage, land on no location. */
export function canAim(maneuver: Maneuver, weapon: WeaponData | null): boolean {
  if (maneuver.effect !== "strike" && maneuver.effect !== "killing") return false;
  return !weapon || (isBlow(weapon) && !shapeOf(weapon) && weapon.bypass === "none");
}

function isBlow({ kind, against }: WeaponData): boolean {
  return isOneOf(DAMAGE_KINDS, kind) && against !== "mental";
}

export function usesStrength(maneuver: Maneuver, weapon: WeaponData | null): boolean {
  if (!weapon || !dealsDamage(maneuver)) return maneuver.addsStrength;
  return !weapon.ranged && weapon.addsStrength && isBlow(weapon);
}

/** Only what costs END can be Pushed. */
export function canPush(maneuver: Maneuver, weapon: WeaponData | null): boolean {
  return usesStrength(maneuver, weapon) || (weapon?.end ?? 0) > 0;
}

/** A maneuver that takes the whole Phase's movement or effort is made only once. */
export function canRepeat(maneuver: Maneuver): boolean {
  return !isOneOf(["haymaker", "moveThrough"], maneuver.id);
}

export function runningOf(actor: PlainActor): number {
  return actor.type === "vehicle" ? 0 : inMeters(figureCharacteristics(actor).values.running, actor.system);
}

export function attemptOf(
  attacker: PlainActor,
  weapon: Owned<WeaponData> | null,
  choices: AttackChoices,
  rules: ActingRules,
): Attempt {
  const data = weapon?.system ?? null;
  const maneuver = findManeuver(attacker, choices.maneuver ?? "strike", rules.ruleset);
  if (!isAttack(maneuver)) throw new Refusal("BS.Acting.Refusal.NoAttack");
  if (!suits(maneuver, data)) {
    if (weapon) throw new Refusal("BS.Acting.Refusal.WrongWeapon", { name: weapon.name });
    throw new Refusal("BS.Acting.Refusal.NeedsWeapon");
  }
  if (choices.airborne && weapon?.system.size === "large") {
    throw new Refusal("BS.Acting.Refusal.LargeInAir", { name: weapon.name });
  }

  const fighter = attacker.type === "character" ? attacker : (rules.operator ?? null);
  const fullStrength = strengthOf(attacker);
  const push =
    attacker.type === "character" && canPush(maneuver, data) ? whole(choices.push, 0, 0, MOST_PUSH) : 0;
  const strong = attacker.type === "character" && usesStrength(maneuver, data);
  const attacks = canRepeat(maneuver) ? whole(choices.attacks, maneuver.repeats ? 2 : 1, 1, MOST_ATTACKS) : 1;
  const burst = Math.max(1, data?.autofire ?? 0);
  const loaded = weapon ? (chargesOf(attacker, weapon)?.left ?? Infinity) : Infinity;
  const shots = whole(choices.shots, Math.floor(loaded / attacks), 1, burst);
  const combined = combinedWith(maneuver, data?.ranged ?? false, attacks, choices, rules);
  const physicalReach = data?.ranged ? "ranged" : "handToHand";

  return {
    attacker,
    fighter,
    weapon,
    rules,
    maneuver,
    combined: combined.map((id) => findManeuver(attacker, id, rules.ruleset)),
    covered: {
      reach: data?.against === "mental" ? "mental" : physicalReach,
      names: namesOf(attacker, maneuver, weapon),
    },
    strength: whole(choices.strength, fullStrength, 0, fullStrength) + (strong ? push : 0),
    usesStrength: strong,
    push,
    velocity: usesVelocity(maneuver) ? whole(choices.velocity, runningOf(attacker), 0) : 0,
    attacks,
    shots,
    hexesSwept: shots > 1 ? whole(choices.hexesSwept, 0, 0) : 0,
    aim: canAim(maneuver, data) ? (choices.aim ?? "") : "",
    extraOcv: whole(choices.ocv, 0, -MOST_OF_ANYTHING),
    extraClasses: whole(choices.damageClasses, 0, -MOST_OF_ANYTHING),
    airborne: choices.airborne ?? false,
  };
}

function combinedWith(
  maneuver: Maneuver,
  ranged: boolean,
  attacks: number,
  { set, brace }: AttackChoices,
  { ruleset }: ActingRules,
): string[] {
  const repeated = ruleset.edition === "6e" ? "multipleAttack" : ranged ? "rapidFire" : "sweep";
  return [
    ...(ranged && set ? ["set"] : []),
    ...(ranged && brace ? ["brace"] : []),
    ...(attacks > 1 && !maneuver.repeats ? [repeated] : []),
  ].filter((id) => id !== maneuver.id);
}

/** The names by which levels may know an attack. Levels with Strike are for the fist, not for every weapon. */
export function namesOf(actor: PlainActor, maneuver: Maneuver, weapon: Owned<WeaponData> | null): string[] {
  const name = actor.maneuvers.find(({ id }) => id === maneuver.id)?.name ?? maneuver.id;
  if (!weapon) return [name];
  return maneuver.id === "strike" ? [weapon.name] : [weapon.name, name];
}
