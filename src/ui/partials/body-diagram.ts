import { LOCATIONS, type LocationId } from "../../rules/damage/locations.ts";

/** On a 100 × 200 figure. The template mirrors each, so a limb is drawn once. */
const OUTLINES: Record<LocationId, string> = {
  head: "M50 3a10.5 13 0 1 0 0 26a10.5 13 0 1 0 0-26z",
  hands: "M13.5 97h8l1 6l-4 9h-5l-2-8z",
  arms: "M19 51h11l-2 20l-6 22h-8l2-23z",
  shoulders: "M33 33h-3c-7 0-11 5-11 12v2h12z",
  chest: "M37 33h26l2.5 15l-2 16h-27l-2-16z",
  stomach: "M36.5 68h27l.5 14h-28z",
  vitals: "M36 86h28l.5 3l-12 13h-5l-12-13z",
  thighs: "M34.5 94l12.5 13l-1 30h-12l-2-23z",
  legs: "M34 141h12v16l-2 26h-7l-4-26z",
  feet: "M37 187h7l1 9h-16l1-3z",
};

export interface BodyZone {
  id: LocationId;
  path: string;
  rolls: { roll: number; marked: boolean }[];
  marked: "all" | "some" | "none";
}

export interface BodyDiagram {
  zones: BodyZone[];
  /** Each zone takes the action `toggleCoverage`. */
  editable: boolean;
}

/** A figure with the zones of some 3d6 location rolls marked. It is decoration: name the location beside it. */
export function bodyDiagram(markedRolls: readonly number[], { editable = false } = {}): BodyDiagram {
  const zones = Object.values(LOCATIONS).map(({ id, rolls }): BodyZone => {
    const count = rolls.filter((roll) => markedRolls.includes(roll)).length;
    return {
      id,
      path: OUTLINES[id],
      rolls: rolls.map((roll) => ({ roll, marked: markedRolls.includes(roll) })),
      marked: count === 0 ? "none" : count === rolls.length ? "all" : "some",
    };
  });
  return { zones, editable };
}
