import type { Characteristic } from "./characteristic.ts";

/** What can show on a token. */
export const STATUSES = [
  "dead",
  "wrecked",
  "dying",
  "knockedOut",
  "stunned",
  "prone",
  "stabilized",
  "surprised",
  "blind",
  "entangled",
  "grabbed",
  "holdingBreath",
] as const;
export type Status = (typeof STATUSES)[number];

export const CONDITION_KINDS = [
  ...STATUSES,
  /** The last maneuver used, until the next Phase. `subject` is its id, `amount` its DCV, `extra` 1 if it halves DCV. */
  "stance",
  /** A Flash. `subject` is the sense. */
  "flashed",
  /** A Drain (negative) or an Aid. `amount` is in character points. */
  "adjusted",
  /** The best Healing roll of the day, in `amount`. */
  "healed",
  /** The result of a Presence Attack. `amount` is the margin. */
  "awed",
  /** Natural healing. `extra` is the world time counted so far, `amount` the part of a BODY carried over. */
  "mending",
] as const;

/** Something that has happened to an actor and will pass. It is never edited: it is replaced. */
export interface Condition {
  /** Unique on its actor. Each hit stamps its own, so undoing one leaves what another caused. */
  id: string;
  kind: (typeof CONDITION_KINDS)[number];
  subject: string;
  characteristic: Characteristic | null;
  /** For `entangled`, its BODY. */
  amount: number;
  /** For `entangled`, its DEF. */
  extra: number;
  /** The world time in seconds at which it ends or next fades, or for `stunned` when powers drop. A Segment is one second. */
  until: number | null;
}

export function newCondition(kind: Condition["kind"], fields: Partial<Condition> = {}): Condition {
  return { id: kind, kind, subject: "", characteristic: null, amount: 0, extra: 0, until: null, ...fields };
}
