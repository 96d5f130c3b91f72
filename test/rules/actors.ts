import { newCharacterData, newInventory, newVehicleData } from "../../src/rules/data/actor.ts";

export function character(characteristics = {}, system = {}, items = {}) {
  const data = newCharacterData(system);
  Object.assign(data.characteristics, characteristics);
  return { type: "character", system: data, ...newInventory(), ...items };
}

export function vehicle(system = {}, items = {}) {
  return { type: "vehicle", system: newVehicleData(system), ...newInventory(), ...items };
}
