// Short ways to write a world's documents, for the demo and for tests.
import type { Data, Stored, StoredUser } from "../shared/world.ts";

export const GRID = 100;
const OWNER = 3;
const SHOWN_TO_OWNER = 40;
const SHOWN_ALWAYS = 50;

/** A valid document id that can be read in a failing test. */
export function idOf(name: string): string {
  const letters = name.replace(/[^a-z0-9]/gi, "");
  return letters.length > 16 ? letters.slice(0, 8) + letters.slice(-8) : letters.padEnd(16, "x");
}

export function icon(name: string): string {
  return `systems/body-stun/icons/${name}.svg`;
}

export const USERS: StoredUser[] = [
  { _id: idOf("gm"), name: "GM", role: 4 },
  { _id: idOf("ana"), name: "Ana", role: 1 },
  { _id: idOf("ben"), name: "Ben", role: 1 },
];

const ITEM_ICONS = {
  weapon: "pistol-gun",
  armor: "kevlar-vest",
  skill: "skills",
  maneuver: "high-kick",
  power: "magic-swirl",
  chase: "run",
};

export function item(type: keyof typeof ITEM_ICONS, name: string, system: Data = {}): Stored {
  return { _id: idOf(name), name, type, img: icon(ITEM_ICONS[type]), system };
}

export interface ActorOptions {
  items?: Stored[];
  /** `ana` or `ben`. A player's actor has linked tokens. */
  owner?: string;
  picture?: string;
}

export function actor(
  type: "character" | "vehicle",
  name: string,
  system: Data = {},
  { items = [], owner, picture }: ActorOptions = {},
): Stored {
  const img = icon(picture ?? (type === "vehicle" ? "city-car" : "person"));
  const [bar1, bar2] = type === "vehicle" ? ["structure", null] : ["body", "stun"];
  return {
    _id: idOf(name),
    name,
    type,
    img,
    system,
    items,
    ownership: { default: 0, ...(owner ? { [idOf(owner)]: OWNER } : {}) },
    prototypeToken: {
      name,
      texture: { src: img },
      actorLink: owner !== undefined,
      displayName: SHOWN_ALWAYS,
      displayBars: SHOWN_TO_OWNER,
      bar1: { attribute: bar1 },
      bar2: { attribute: bar2 },
    },
  };
}

/** Its id follows from its name, so give each copy of an actor a `name`. */
export function token(
  of: Stored,
  column: number,
  row: number,
  fields: Data & { name?: string } = {},
): Stored {
  const _id = idOf(fields.name ?? String(of.name));
  return { ...(of.prototypeToken as Data), _id, actorId: of._id, x: column * GRID, y: row * GRID, ...fields };
}

export function scene(name: string, tokens: Stored[], fields: Data = {}): Stored {
  return {
    _id: idOf(name),
    name,
    active: true,
    width: 12 * GRID,
    height: 8 * GRID,
    grid: { type: 1, size: GRID, distance: 2, units: "m" },
    tokens,
    ...fields,
  };
}
