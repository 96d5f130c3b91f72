/** What every item type stores. */
export interface ItemBase {
  /** Plain text, never markup. */
  description: string;
  /** The framework, list or compound power that it belongs to. */
  group: string;
  /** Set on a Multipower's slots. Switching one slot on switches the group's other slots off. */
  slot: string;
  /** Identifies the entry of an imported file that made it. Blank on items added in play. */
  importKey: string;
}

export function itemBase(): ItemBase {
  return { description: "", group: "", slot: "", importKey: "" };
}

/** An actor's item as the rules see it. */
export interface Owned<System> {
  id: string;
  name: string;
  system: System;
}
