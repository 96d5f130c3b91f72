import type { Characteristic } from "./characteristic.ts";
import { itemBase, type ItemBase } from "./item.ts";

export const POWER_CATEGORIES = [
  "power",
  "movement",
  "talent",
  "perk",
  "skill",
  "equipment",
  "disadvantage",
] as const;

export interface Bonus {
  characteristic: Characteristic;
  amount: number;
}

/** Whatever is not an attack, a defense, a skill or a maneuver. */
export interface PowerData extends ItemBase {
  category: (typeof POWER_CATEGORIES)[number];
  active: boolean;
  bonuses: Bonus[];
  /** Whether a 5e bonus to a primary characteristic raises the figured ones. */
  feedsFigured: boolean;
  /** END for each Phase while it is on. */
  end: number;
  /** Added to DEX for the order of acting. */
  lightningReflexes: number;
}

export function newPower(fields: Partial<PowerData> = {}): PowerData {
  return {
    category: "power",
    active: true,
    bonuses: [],
    feedsFigured: true,
    end: 0,
    lightningReflexes: 0,
    ...itemBase(),
    ...fields,
  };
}
