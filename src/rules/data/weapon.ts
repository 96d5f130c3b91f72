import type { Characteristic } from "./characteristic.ts";
import { itemBase, type ItemBase } from "./item.ts";

export const DAMAGE_KINDS = ["normal", "killing"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];
export const ATTACK_KINDS = [
  ...DAMAGE_KINDS,
  "drain",
  "aid",
  "healing",
  "flash",
  "entangle",
  "presence",
] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const DAMAGE_TYPES = ["physical", "energy", "mental"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const AREA_SHAPES = ["none", "radius", "cone", "line"] as const;
export const BYPASSES = ["none", "nnd", "avld"] as const;
export const SENSES = ["sight", "hearing", "other"] as const;
export type Sense = (typeof SENSES)[number];
export const WEAPON_SIZES = ["small", "medium", "large"] as const;

/** Any attack, powers included. */
export interface WeaponData extends ItemBase {
  kind: AttackKind;
  against: DamageType;
  dice: string;
  ranged: boolean;
  /** Hand-to-hand attacks only. */
  addsStrength: boolean;
  strMinimum: number;
  ocv: number;
  noRangePenalty: boolean;
  /** END for each use, besides the END for STR. */
  end: number;
  /** Shots in a clip; 0 for an attack without charges. */
  charges: number;
  /** Clips besides the loaded one. */
  spareClips: number;
  /** Special effects such as "fire, magic", which a Vulnerability is matched against. */
  tags: string;

  armorPiercing: number;
  penetrating: number;
  /** Levels of Increased STUN Multiplier; negative for Decreased. */
  stunMultiplier: number;
  stunOnly: boolean;
  reducedPenetration: boolean;
  bypass: (typeof BYPASSES)[number];
  /** The defense that stops an NND, or that an AVLD is set against. */
  bypassDefense: string;
  doesBody: boolean;
  doubleKnockback: boolean;
  noKnockback: boolean;
  /** Fixed results in place of a roll. */
  standardEffect: boolean;
  /** The most shots in a burst; 0 without Autofire. */
  autofire: number;
  area: (typeof AREA_SHAPES)[number];
  /** A radius, or the length of a cone or line, in meters. */
  areaSize: number;
  explosion: boolean;
  /** The meters over which a 5e explosion loses a Damage Class. At 0 it follows the shape and size. */
  falloff: number;
  /** The total of the advantages that affect damage, which divides added STR. Null works it out from the fields above. */
  advantages: number | null;

  /** What a Drain, Aid or Healing adjusts. A Healing with none restores BODY and STUN. */
  affects: Characteristic | null;
  sense: Sense;

  size: (typeof WEAPON_SIZES)[number];
  /** For shots at vehicles in a chase. Null works it out from the Damage Classes. */
  damageBonus: number | null;
}

export function newWeapon(fields: Partial<WeaponData> = {}): WeaponData {
  return {
    kind: "killing",
    against: "physical",
    dice: "1d6",
    ranged: true,
    addsStrength: true,
    strMinimum: 0,
    ocv: 0,
    noRangePenalty: false,
    end: 0,
    charges: 0,
    spareClips: 0,
    tags: "",
    armorPiercing: 0,
    penetrating: 0,
    stunMultiplier: 0,
    stunOnly: false,
    reducedPenetration: false,
    bypass: "none",
    bypassDefense: "",
    doesBody: false,
    doubleKnockback: false,
    noKnockback: false,
    standardEffect: false,
    autofire: 0,
    area: "none",
    areaSize: 0,
    explosion: false,
    falloff: 0,
    advantages: null,
    affects: null,
    sense: "sight",
    size: "small",
    damageBonus: null,
    ...itemBase(),
    ...fields,
  };
}
