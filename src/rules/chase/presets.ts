import type { VehicleData } from "../data/actor.ts";

/** The article's table is lost. These figures are ours, and keep its rule that smaller is more maneuverable. */
export const VEHICLE_PRESETS = {
  motorcycle: { maneuverability: 7, structurePoints: 2, armor: 0 },
  sportsCar: { maneuverability: 6, structurePoints: 3, armor: 1 },
  car: { maneuverability: 5, structurePoints: 3, armor: 1 },
  van: { maneuverability: 4, structurePoints: 4, armor: 2 },
  truck: { maneuverability: 2, structurePoints: 6, armor: 3 },
} as const satisfies Record<string, Pick<VehicleData, "maneuverability" | "structurePoints" | "armor">>;

export type VehiclePreset = keyof typeof VEHICLE_PRESETS;
