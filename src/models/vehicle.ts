import { newVehicleData } from "../rules/data/actor.ts";
import { keysOf } from "../rules/numbers.ts";
import { count, groupOf, integer, json, list, optionalNumber, text } from "./fields.ts";
import { playStateFields, poolField } from "./play-state.ts";

const schema = () => {
  const initial = newVehicleData();
  return {
    ...playStateFields(),
    // Always worked out from BODY. Foundry lets a token bar be edited only if it is in the schema.
    structure: poolField(),
    maneuverability: count(initial.maneuverability),
    armor: count(initial.armor),
    structurePoints: integer(initial.structurePoints, { min: 1 }),
    characteristics: groupOf(keysOf(initial.characteristics), () => optionalNumber()),
    otherFigures: json<Record<string, number>>(),
    driver: text(),
    passengers: list(text()),
    notes: text(),
  };
};

export class VehicleModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Actor.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
