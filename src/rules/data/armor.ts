import { itemBase, type ItemBase } from "./item.ts";
import type { DamageType, Sense } from "./weapon.ts";

export const VULNERABLE_POOLS = ["stun", "body", "both"] as const;

/** Any defense, powers included, and a Vulnerability. */
export interface ArmorData extends ItemBase {
  /** Worn, or switched on. */
  active: boolean;
  rpd: number;
  red: number;
  /** Non-resistant. */
  pd: number;
  ed: number;
  mental: number;
  power: number;
  flash: number;
  /** The one sense that its Flash Defense protects. */
  flashSense: Sense;
  /** In meters. */
  knockbackResistance: number;
  /** Damage Resistance: makes this much existing PD or ED resistant, and adds none. */
  resistsPd: number;
  resistsEd: number;
  /** Gives this much existing PD or ED the item's Hardened and Impenetrable, and adds none. */
  hardensPd: number;
  hardensEd: number;
  hardened: number;
  impenetrable: number;
  /** Damage Reduction in percent: 0, 25, 50 or 75. */
  reduction: Record<DamageType, number>;
  reductionResistant: boolean;
  /** Damage Negation in Damage Classes. */
  negation: Record<DamageType, number>;
  /** The 3d6 roll numbers that it covers; empty for all. */
  locations: number[];
  /** It works on this roll or less; 0 for always. */
  activation: number;
  /** When it applies, in the user's words. A defense with a condition is a switch on the card. */
  condition: string;
  /** END for each Phase while it is on. */
  end: number;
  /** 1 for none, 1.5 or 2. */
  vulnerability: number;
  vulnerablePool: (typeof VULNERABLE_POOLS)[number];
  /** The special effect that the Vulnerability is to, such as "fire". */
  vulnerableTo: string;
}

export function newArmor(fields: Partial<ArmorData> = {}): ArmorData {
  return {
    active: true,
    rpd: 0,
    red: 0,
    pd: 0,
    ed: 0,
    mental: 0,
    power: 0,
    flash: 0,
    flashSense: "sight",
    knockbackResistance: 0,
    resistsPd: 0,
    resistsEd: 0,
    hardensPd: 0,
    hardensEd: 0,
    hardened: 0,
    impenetrable: 0,
    reduction: { physical: 0, energy: 0, mental: 0 },
    reductionResistant: false,
    negation: { physical: 0, energy: 0, mental: 0 },
    locations: [],
    activation: 0,
    condition: "",
    end: 0,
    vulnerability: 1,
    vulnerablePool: "stun",
    vulnerableTo: "",
    ...itemBase(),
    ...fields,
  };
}
