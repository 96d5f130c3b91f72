import type { VehicleData } from "./data/actor.ts";
import { clamp } from "./numbers.ts";

const BODY_PER_STRUCTURE = 5;
const DEFAULT_DCV = 3;

export type VehicleFigures = Record<keyof VehicleData["characteristics"], number>;

/** The HERO figures that follow from the three chase figures. */
export function vehicleBases({ structurePoints, armor }: VehicleData): VehicleFigures {
  return { body: BODY_PER_STRUCTURE * structurePoints, pd: armor + 2, ed: armor + 2, dcv: DEFAULT_DCV };
}

export function vehicleFigures(vehicle: VehicleData): VehicleFigures {
  const bases = vehicleBases(vehicle);
  const { body, pd, ed, dcv } = vehicle.characteristics;
  return {
    // With less BODY than Structure, some Structure values could never be reached.
    body: Math.max(body ?? bases.body, vehicle.structurePoints),
    pd: pd ?? bases.pd,
    ed: ed ?? bases.ed,
    dcv: dcv ?? bases.dcv,
  };
}

/** Each full share of the maximum BODY that is lost costs one Structure. */
export function structureAt(vehicle: VehicleData, body: number): number {
  const most = vehicleFigures(vehicle).body;
  const lost = clamp(most - body, 0, most);
  return vehicle.structurePoints - Math.floor((lost * vehicle.structurePoints) / most);
}

/** The BODY after a change of whole Structure points, keeping what it can of the dents. */
export function bodyAfterStructure(vehicle: VehicleData, body: number, change: number): number {
  const most = vehicleFigures(vehicle).body;
  const points = vehicle.structurePoints;
  const pointsLost = points - clamp(structureAt(vehicle, body) + change, 0, points);
  const leastLost = (count: number): number => Math.ceil((count * most) / points);
  const lost = clamp(
    Math.round(most - body - (change * most) / points),
    leastLost(pointsLost),
    leastLost(pointsLost + 1) - 1,
  );
  return Math.max(0, most - lost);
}
