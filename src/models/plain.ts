import { newCharacterData, newInventory, type Inventory, type PlainActor } from "../rules/data/actor.ts";

/** A copy of what an actor and its items store, for the rules. */
export function toPlain(actor: Actor.Implementation): PlainActor {
  const inventory = inventoryOf(actor.items.contents.toSorted((a, b) => a.sort - b.sort));
  if (actor.isType("vehicle")) return { type: "vehicle", system: actor.system.toObject(), ...inventory };
  // A module may add actor types of its own.
  const system = actor.isType("character") ? actor.system.toObject() : newCharacterData();
  // The rules remember what they work out from frozen figures.
  Object.freeze(system.characteristics);
  return { type: "character", system, ...inventory };
}

export function inventoryOf(items: Item.Implementation[]): Inventory {
  const inventory = newInventory();
  for (const item of items) {
    const named = { id: item.id ?? "", name: item.name };
    if (item.isType("weapon")) inventory.weapons.push({ ...named, system: item.system.toObject() });
    else if (item.isType("armor")) inventory.armor.push({ ...named, system: item.system.toObject() });
    else if (item.isType("skill")) inventory.skills.push({ ...named, system: item.system.toObject() });
    else if (item.isType("maneuver")) inventory.maneuvers.push({ ...named, system: item.system.toObject() });
    else if (item.isType("power")) inventory.powers.push({ ...named, system: item.system.toObject() });
  }
  return inventory;
}
