import type { ItemContent, ItemData } from "../types.ts";
import { itemPrint, type ImportRecord } from "./record.ts";

export type StoredItem = ItemContent & { id: string; name: string };

export interface ItemPlan {
  create: ItemData[];
  update: { before: StoredItem; after: ItemData }[];
  remove: StoredItem[];
}

/**
 * Brings an actor's items in line with a file. An item keeps its id, and with it its spent charges. One whose entry
 * has not changed is left alone, edits and all, and so is any that the last import did not make.
 */
export function planItems(stored: StoredItem[], incoming: ItemData[], record: ImportRecord): ItemPlan {
  const prints = new Map(record.items.map(({ key, print }) => [key, print]));
  // A second item with a key is a copy that was made in play.
  const byKey = new Map(stored.toReversed().map((item) => [item.system.importKey, item]));
  const pairs = new Map<ItemData, StoredItem>();
  for (const item of incoming) {
    const match = byKey.get(item.system.importKey);
    if (match?.type === item.type) pairs.set(item, match);
  }

  const paired = new Set(pairs.values());
  const orphans = [...byKey.values()].filter(
    (item) => prints.has(item.system.importKey) && !paired.has(item),
  );
  // An entry that was deleted and bought again has a new id, but the same name.
  const byName = new Map(orphans.map((item) => [`${item.type} ${item.name}`, item]));
  for (const item of incoming.filter((candidate) => !pairs.has(candidate))) {
    const match = byName.get(`${item.type} ${item.name}`);
    if (!match) continue;
    byName.delete(`${item.type} ${item.name}`);
    pairs.set(item, match);
    paired.add(match);
  }

  const slotsOn = new Map<string, string>();
  for (const [{ system }, before] of pairs) {
    if (system.slot && before.system.slot && isOn(before)) slotsOn.set(system.group, system.slot);
  }
  const plan: ItemPlan = { create: [], update: [], remove: orphans.filter((item) => !paired.has(item)) };
  for (const item of incoming) {
    const before = pairs.get(item);
    const unchanged =
      before?.system.importKey === item.system.importKey &&
      prints.get(item.system.importKey) === itemPrint(item);
    if (!before) plan.create.push(yielding(item, slotsOn));
    else if (!unchanged) plan.update.push({ before, after: yielding(withPlayState(item, before), slotsOn) });
  }
  return plan;
}

function isOn(item: ItemContent): boolean {
  return "active" in item.system && item.system.active;
}

function switched(item: ItemData, active: boolean): ItemData {
  if (item.type === "armor") return { ...item, system: { ...item.system, active } };
  return item.type === "power" ? { ...item, system: { ...item.system, active } } : item;
}

/** A new slot does not join the one that is on. */
function yielding(item: ItemData, slotsOn: Map<string, string>): ItemData {
  const { group, slot } = item.system;
  return slot && (slotsOn.get(group) ?? slot) !== slot ? switched(item, false) : item;
}

/** Keeps what a file has no say in. */
function withPlayState(item: ItemData, before: StoredItem): ItemData {
  if (item.type === "weapon" && before.type === "weapon") {
    const { size, damageBonus, tags } = before.system;
    return { ...item, system: { ...item.system, size, damageBonus, tags: item.system.tags || tags } };
  }
  if (item.type === "skill" && before.type === "skill") {
    const assigned = item.system.assigned.dcv > 0 ? item.system.assigned : before.system.assigned;
    const attacks = item.system.attacks.length > 0 ? item.system.attacks : before.system.attacks;
    return { ...item, system: { ...item.system, assigned, attacks } };
  }
  return switched(item, isOn(before));
}
