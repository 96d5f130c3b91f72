import { ARMOR } from "./armor.ts";
import { CHARACTERS } from "./characters.ts";
import { CHASES } from "./chases.ts";
import type { Entry } from "./entry.ts";
import { MANEUVERS } from "./maneuvers.ts";
import { VEHICLES } from "./vehicles.ts";
import { HAND_TO_HAND } from "./weapons/hand-to-hand.ts";
import { RANGED } from "./weapons/ranged.ts";
import { SPECIAL } from "./weapons/special.ts";

/** Each becomes the compendia `<name>-en` and `<name>-es`, which system.json lists. */
export const PACKS: Record<string, { collection: "actors" | "items"; entries: Record<string, Entry> }> = {
  weapons: { collection: "items", entries: { ...HAND_TO_HAND, ...RANGED, ...SPECIAL } },
  armor: { collection: "items", entries: ARMOR },
  maneuvers: { collection: "items", entries: MANEUVERS },
  actors: { collection: "actors", entries: { ...CHARACTERS, ...VEHICLES } },
  chases: { collection: "items", entries: CHASES },
};
