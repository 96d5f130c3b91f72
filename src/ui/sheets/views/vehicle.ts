import { VEHICLE_PRESETS } from "../../../rules/chase/presets.ts";
import type { VehicleData } from "../../../rules/data/actor.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { crewView } from "./crew.ts";
import { figure, joined } from "./rows.ts";

export function vehicleView(vehicle: VehicleData): object {
  return {
    presets: Object.entries(VEHICLE_PRESETS).map(([id, preset]) => ({
      id,
      label: `BS.Sheet.Vehicle.Preset.${id}`,
      chosen: keysOf(preset).every((key) => preset[key] === vehicle[key]),
    })),
    crew: crewView(vehicle),
    otherFigures: joined(Object.entries(vehicle.otherFigures).map(([name, value]) => figure(name, value))),
  };
}
