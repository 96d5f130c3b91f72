type Listener = (actor: Actor.Implementation, userId: string) => void;

/** Calls back, on every client, whenever an actor or one of its items changes. */
export function onActorChange(listener: Listener): void {
  const ofItem = (item: Item.Implementation, userId: string): void => {
    if (item.actor) listener(item.actor, userId);
  };
  Hooks.on("updateActor", (actor, _changes, _options, userId) => {
    listener(actor, userId);
  });
  Hooks.on("createItem", (item, _options, userId) => {
    ofItem(item, userId);
  });
  Hooks.on("updateItem", (item, _changes, _options, userId) => {
    ofItem(item, userId);
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    ofItem(item, userId);
  });
}
