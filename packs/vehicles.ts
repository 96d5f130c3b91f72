import { VEHICLE_PRESETS, type VehiclePreset } from "../src/rules/chase/presets.ts";
import { newVehicleData } from "../src/rules/data/actor.ts";
import type { Entry, Text } from "./entry.ts";

function vehicle(preset: VehiclePreset, icon: string, notes: Text): Entry {
  return {
    type: "vehicle",
    icon,
    name: `BS.Sheet.Vehicle.Preset.${preset}`,
    system: (say) => newVehicleData({ ...VEHICLE_PRESETS[preset], notes: say(notes) }),
  };
}

export const VEHICLES: Record<VehiclePreset, Entry> = {
  motorcycle: vehicle("motorcycle", "scooter", [
    "Hard to hit, and easy to wreck.",
    "Difícil de alcanzar y fácil de inutilizar.",
  ]),
  sportsCar: vehicle("sportsCar", "race-car", [
    "Outturns anything else on four wheels.",
    "Gira mejor que nada con cuatro ruedas.",
  ]),
  car: vehicle("car", "city-car", ["Whatever was parked nearest.", "Lo que estuviera aparcado más cerca."]),
  van: vehicle("van", "surfer-van", ["Room for the whole team.", "Cabe todo el equipo."]),
  truck: vehicle("truck", "truck", ["Slow to turn, and slow to stop.", "Tarda en girar y tarda en pararse."]),
};
