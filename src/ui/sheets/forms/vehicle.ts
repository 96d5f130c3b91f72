import { newVehicleData, type VehicleData } from "../../../rules/data/actor.ts";
import { vehicleBases, type VehicleFigures } from "../../../rules/vehicle.ts";
import { named, number, override, prose, within, type Field } from "./field.ts";
import type { Form } from "./form.ts";

function figure(key: keyof VehicleFigures, min: number): Field<VehicleData> {
  return within("characteristics", override(key, { min, max: 9999 }), {
    label: `BS.Characteristic.${key}`,
    hint: `BS.Sheet.Vehicle.Figure.${key}`,
    placeholder: (vehicle) => vehicleBases(vehicle)[key],
  });
}

export const VEHICLE_FORM: Form<VehicleData> = {
  blank: newVehicleData(),
  sections: {
    chase: [
      number("maneuverability", { min: 0, max: 99 }),
      number("structurePoints", { min: 1, max: 999 }),
      number("armor", { min: 0, max: 99 }, named("plating")),
    ],
    figures: [figure("body", 1), figure("pd", 0), figure("ed", 0), figure("dcv", -99)],
    prose: [prose("notes")],
  },
};
