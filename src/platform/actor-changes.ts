import type { Receipt } from "../rules/data/change.ts";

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

const CHANGED = "bodyStunReceipts";

/** An update's options reach every client, so the ledger names its receipts in them. */
export function announceReceipts(ids: string[]): object {
  return { [CHANGED]: ids };
}

/** Calls back, on every client, with the receipts that an update has just applied or undone. */
export function onReceipts(
  listener: (actor: Actor.Implementation, receipts: Receipt[], userId: string) => void,
): void {
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (!foundry.utils.hasProperty(changes, "system.receipts")) return;
    const { receipts } = actor.plain.system;
    const ids = CHANGED in options ? options[CHANGED] : undefined;
    // Should the options not arrive, the newest receipt is nearly always the only one.
    const changed = Array.isArray(ids) ? receipts.filter(({ id }) => ids.includes(id)) : receipts.slice(-1);
    listener(actor, changed, userId);
  });
}
