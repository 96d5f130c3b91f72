import { itemBase, type ItemBase } from "./item.ts";

export const MANEUVER_EFFECTS = [
  "strike",
  "killing",
  "nnd",
  "flash",
  "block",
  "dodge",
  "grab",
  "disarm",
  "escape",
  "other",
] as const;

/** A martial maneuver. */
export interface ManeuverData extends ItemBase {
  effect: (typeof MANEUVER_EFFECTS)[number];
  ocv: number;
  dcv: number;
  /** Added to a strike; the base damage of a Killing, NND or Flash maneuver; 5 STR each for a grab, disarm or escape. */
  damageClasses: number;
  addsStrength: boolean;
  /** Adds a Damage Class for each this many meters of velocity; 0 for none. */
  velocityPerDie: number;
  targetFalls: boolean;
  attackerFalls: boolean;
  /** Also holds the target, as a Choke Hold does. */
  grabs: boolean;
  ranged: boolean;
}

export function newManeuver(fields: Partial<ManeuverData> = {}): ManeuverData {
  return {
    effect: "strike",
    ocv: 0,
    dcv: 0,
    damageClasses: 0,
    addsStrength: true,
    velocityPerDie: 0,
    targetFalls: false,
    attackerFalls: false,
    grabs: false,
    ranged: false,
    ...itemBase(),
    ...fields,
  };
}
