import type { Condition } from "./condition.ts";

/** The one way in which play alters an actor. Numbers are signed differences: damage is negative. */
export interface Change {
  body?: number;
  stun?: number;
  end?: number;
  /** Whole Structure points of a vehicle, turned into BODY when applied. */
  structure?: number;
  used?: Record<string, number>;
  /** Replaces any condition that has the same id. */
  add?: Condition[];
  /** Condition ids. */
  remove?: string[];
}

export const RECEIPT_KINDS = ["hit", "cost", "edit", "recovery", "time", "rest", "chase"] as const;

/** What a change really did, stored with its result so that it lands once and can be reversed. */
export interface Receipt {
  /** The operation's id. */
  id: string;
  /** How many times it has been applied or undone: odd while it stands. */
  serial: number;
  kind: (typeof RECEIPT_KINDS)[number];
  /** A weapon's name, say, for the wound log. */
  label: string;
  body: number;
  stun: number;
  end: number;
  used: Record<string, number>;
  added: Condition[];
  removed: Condition[];
}
