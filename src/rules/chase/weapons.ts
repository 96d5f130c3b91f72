import { classesPerDie, damageClassesOf } from "../damage/classes.ts";
import { parseDice } from "../damage/dice.ts";
import { whyNoBody } from "../damage/strike.ts";
import type { Owned } from "../data/item.ts";
import { DAMAGE_KINDS, type WeaponData } from "../data/weapon.ts";
import { isOneOf } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import type { Entrant, Person } from "./lineup.ts";

const CLASSES_PER_BONUS = 3;

/** What a weapon adds to a shot at a vehicle. */
export function damageBonusOf(weapon: WeaponData): number {
  if (weapon.damageBonus !== null) return weapon.damageBonus;
  return Math.floor(damageClassesOf(parseDice(weapon.dice), classesPerDie(weapon)) / CLASSES_PER_BONUS);
}

export function sizePenaltyInAir({ size }: Pick<WeaponData, "size">): number {
  return size === "medium" ? -1 : 0;
}

/** The weapons within a character's reach: their own, and those mounted on their vehicle. */
export function armsOf(carrier: Entrant, person: Person): { owner: string; weapon: Owned<WeaponData> }[] {
  return [
    ...person.actor.weapons.map((weapon) => ({ owner: person.id, weapon })),
    ...(carrier.vehicle?.weapons ?? []).map((weapon) => ({ owner: carrier.id, weapon })),
  ];
}

export function isOffensive({ kind }: WeaponData): boolean {
  return kind !== "aid" && kind !== "healing" && kind !== "presence";
}

export function checkWeapon(
  { name: weapon, system }: Owned<WeaponData>,
  { flying, atVehicle }: { flying: boolean; atVehicle: boolean },
): void {
  if (!isOffensive(system)) throw new Refusal("BS.Chase.Refusal.Harmless", { weapon });
  if (flying && system.size === "large") throw new Refusal("BS.Chase.Refusal.Large", { weapon });
  if (!flying && !system.ranged) throw new Refusal("BS.Chase.Refusal.NotRanged", { weapon });
  const dents = isOneOf(DAMAGE_KINDS, system.kind) && whyNoBody(system) === null;
  if (atVehicle && !dents) throw new Refusal("BS.Chase.Refusal.NoDent", { weapon });
}
