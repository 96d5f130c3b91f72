import { clamp, range, sum } from "../numbers.ts";

export const LOCATION_IDS = [
  "head",
  "hands",
  "arms",
  "shoulders",
  "chest",
  "stomach",
  "vitals",
  "thighs",
  "legs",
  "feet",
] as const;
export type LocationId = (typeof LOCATION_IDS)[number];

export interface HitLocation {
  id: LocationId;
  /** The 3d6 rolls that land on it. */
  rolls: number[];
  /** Turns Killing BODY into STUN. */
  killingStun: number;
  /** Multiplies Normal STUN after defenses. */
  normalStun: number;
  body: number;
  /** The penalty for aiming at it. */
  ocv: number;
}

export const LOCATIONS: Record<LocationId, HitLocation> = {
  head: { id: "head", rolls: [3, 4, 5], killingStun: 5, normalStun: 2, body: 2, ocv: -8 },
  hands: { id: "hands", rolls: [6], killingStun: 1, normalStun: 0.5, body: 0.5, ocv: -6 },
  arms: { id: "arms", rolls: [7, 8], killingStun: 2, normalStun: 0.5, body: 0.5, ocv: -5 },
  shoulders: { id: "shoulders", rolls: [9], killingStun: 3, normalStun: 1, body: 1, ocv: -5 },
  chest: { id: "chest", rolls: [10, 11], killingStun: 3, normalStun: 1, body: 1, ocv: -3 },
  stomach: { id: "stomach", rolls: [12], killingStun: 4, normalStun: 1.5, body: 1, ocv: -7 },
  vitals: { id: "vitals", rolls: [13], killingStun: 4, normalStun: 1.5, body: 2, ocv: -8 },
  thighs: { id: "thighs", rolls: [14], killingStun: 2, normalStun: 1, body: 1, ocv: -4 },
  legs: { id: "legs", rolls: [15, 16], killingStun: 2, normalStun: 0.5, body: 0.5, ocv: -6 },
  feet: { id: "feet", rolls: [17, 18], killingStun: 1, normalStun: 0.5, body: 0.5, ocv: -8 },
};

export const LOCATION_ROLLS = range(3, 18);

export function locationAt(roll: number): HitLocation {
  const location = Object.values(LOCATIONS).find(({ rolls }) => rolls.includes(roll));
  if (!location) throw new RangeError(`location: ${roll} is not a whole number from 3 to 18`);
  return location;
}

/** Dice for where a hit lands. An aimed hit rolls none. */
export interface LocationDice {
  count: number;
  plus: number;
}

export const ANY_LOCATION: LocationDice = { count: 3, plus: 0 };

export const SPECIAL_SHOT_IDS = ["headShot", "highShot", "bodyShot", "lowShot", "legShot"] as const;
export type SpecialShotId = (typeof SPECIAL_SHOT_IDS)[number];

const SPECIAL_SHOTS: Record<SpecialShotId, LocationDice & { ocv: number }> = {
  headShot: { count: 1, plus: 3, ocv: -4 },
  highShot: { count: 2, plus: 1, ocv: -2 },
  bodyShot: { count: 2, plus: 4, ocv: -1 },
  lowShot: { count: 2, plus: 7, ocv: -2 },
  legShot: { count: 1, plus: 12, ocv: -4 },
};

export const AIMS = [...SPECIAL_SHOT_IDS, ...LOCATION_IDS] as const;
export type Aim = (typeof AIMS)[number];

function isSpecialShot(aim: Aim): aim is SpecialShotId {
  return aim in SPECIAL_SHOTS;
}

export function aimPenalty(aim: Aim): number {
  return isSpecialShot(aim) ? SPECIAL_SHOTS[aim].ocv : LOCATIONS[aim].ocv;
}

export function locationDice(aim: Aim | null | undefined): LocationDice {
  if (!aim) return ANY_LOCATION;
  return isSpecialShot(aim) ? SPECIAL_SHOTS[aim] : { count: 0, plus: Math.min(...LOCATIONS[aim].rolls) };
}

/** The roll number, from 3 to 18. A Low Shot's 19 is the feet. */
export function locationRoll({ plus }: LocationDice, faces: readonly number[]): number {
  return clamp(sum(faces) + plus, 3, 18);
}
