export type Data = Record<string, unknown>;

export type Generation = 13 | 14;

/** A document as stored: sparse, since clients fill in defaults when they load it. */
export interface Stored extends Data {
  /** 16 letters and digits. */
  _id: string;
}

export interface StoredUser extends Stored {
  name: string;
  /** 1 is a player, 2 a trusted player, 3 an assistant GM and 4 a GM. */
  role: number;
  /** The id of the user's own actor. */
  character?: string;
}

/** Embedded documents sit in their parent: `items`, `effects`, `tokens`, `combatants` and `pages`. */
export interface World {
  /** One line that the page shows, by language. */
  hint?: Record<string, string>;
  users: StoredUser[];
  actors?: Stored[];
  items?: Stored[];
  /** Tabs view the scene that is `active`. */
  scenes?: Stored[];
  combats?: Stored[];
  messages?: Stored[];
  macros?: Stored[];
  journal?: Stored[];
  folders?: Stored[];
  /** Values by `<namespace>.<key>`. A user's own setting is under `<user id>/<namespace>.<key>`. */
  settings?: Data;
}
