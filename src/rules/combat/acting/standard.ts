import type { Edition } from "../../data/characteristic.ts";
import type { ManeuverData } from "../../data/maneuver.ts";

/** What the standard maneuvers can do that a martial one cannot. */
export interface Traits {
  /** The attacks that it can be used with. Null for a maneuver that is no attack. */
  reach: "any" | "handToHand" | "ranged" | null;
  halvesDcv: boolean;
  /** It can be used out of turn, at the price of the next Phase. */
  aborts: boolean;
  /** -1 OCV for each this many meters of velocity; 0 for none. */
  velocityPerOcv: number;
  halvesStrength: boolean;
  attackerShare: number;
  /** It makes several attack rolls. */
  repeats: boolean;
}

type Row = Partial<ManeuverData & Traits> & { optional?: true; only?: Edition };

const HAND_TO_HAND = { reach: "handToHand" } as const;
const RANGED = { reach: "ranged" } as const;
const DEFENSIVE = { reach: null, aborts: true, addsStrength: false } as const;
const REPEATED = { halvesDcv: true, repeats: true, optional: true } as const;

/** Velocities are in meters, in which 5e's v/5 and 6e's v/10 are the same. */
export const STANDARD_MANEUVERS: Record<string, Row> = {
  strike: {},
  block: { ...DEFENSIVE, effect: "block" },
  dodge: { ...DEFENSIVE, effect: "dodge", dcv: 3 },
  brace: { ...RANGED, halvesDcv: true },
  set: { ...RANGED, ocv: 1 },
  disarm: { ...HAND_TO_HAND, effect: "disarm", ocv: -2 },
  escape: { reach: null, effect: "escape" },
  grab: { ...HAND_TO_HAND, effect: "grab", ocv: -1, dcv: -2 },
  grabBy: { ...HAND_TO_HAND, effect: "grab", ocv: -3, dcv: -4, velocityPerDie: 10 },
  haymaker: { dcv: -5, damageClasses: 4 },
  moveBy: {
    ...HAND_TO_HAND,
    ocv: -2,
    dcv: -2,
    velocityPerDie: 10,
    halvesStrength: true,
    attackerShare: 1 / 3,
  },
  moveThrough: { ...HAND_TO_HAND, dcv: -3, velocityPerDie: 6, velocityPerOcv: 10, attackerShare: 1 / 2 },
  trip: { ...HAND_TO_HAND, only: "6e", effect: "other", ocv: -1, dcv: -2, targetFalls: true },
  shove: { ...HAND_TO_HAND, only: "6e", effect: "other", ocv: -1, dcv: -1 },
  throw: { ...HAND_TO_HAND, only: "6e" },
  sweep: { ...HAND_TO_HAND, ...REPEATED, only: "5e" },
  rapidFire: { ...RANGED, ...REPEATED, only: "5e" },
  multipleAttack: { ...REPEATED, only: "6e" },
  blazingAway: { ...RANGED, optional: true, only: "5e", repeats: true },
  choke: {
    ...HAND_TO_HAND,
    optional: true,
    only: "6e",
    effect: "nnd",
    ocv: -2,
    dcv: -2,
    damageClasses: 2,
    addsStrength: false,
    grabs: true,
  },
  clubWeapon: { ...HAND_TO_HAND, optional: true },
  cover: { optional: true, ocv: -2 },
  diveForCover: { ...DEFENSIVE, optional: true, effect: "other", attackerFalls: true },
  hipshot: { optional: true, ocv: -1 },
  hurry: { optional: true, only: "5e", ocv: -2, dcv: -2 },
  pullAPunch: { ...HAND_TO_HAND, optional: true },
  rollWithAPunch: { ...DEFENSIVE, optional: true, effect: "block", ocv: -2, dcv: -2 },
  snapShot: { ...RANGED, optional: true, ocv: -1 },
  strafe: { ...RANGED, optional: true, only: "6e", dcv: -2, velocityPerOcv: 6 },
  suppressionFire: { ...RANGED, optional: true, ocv: -2 },
};
