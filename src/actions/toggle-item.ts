type Switchable = Item.OfType<"armor"> | Item.OfType<"power">;

function isSwitchable(item: Item.Implementation): item is Switchable {
  return item.isType("armor") || item.isType("power");
}

/** Puts armor on or off, or switches a power. A Multipower's slot switches as a whole, and its rivals go off. */
export async function toggleItem(item: Item.Implementation): Promise<void> {
  if (!isSwitchable(item)) return;
  const { group, slot } = item.system;
  const active = !item.system.active;
  if (!item.actor || slot === "") {
    await item.update({ system: { active } });
    return;
  }
  const slots = item.actor.items.contents
    .filter(isSwitchable)
    .filter(({ system }) => system.group === group && system.slot !== "");
  const switched = active ? slots : slots.filter(({ system }) => system.slot === slot);
  await item.actor.updateEmbeddedDocuments(
    "Item",
    switched.map(({ id, system }) => ({ _id: id, system: { active: active && system.slot === slot } })),
  );
}
