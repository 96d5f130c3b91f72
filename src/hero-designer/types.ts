import type { CharacterData, VehicleData } from "../rules/data/actor.ts";
import type { ArmorData } from "../rules/data/armor.ts";
import type { Edition } from "../rules/data/characteristic.ts";
import type { ManeuverData } from "../rules/data/maneuver.ts";
import type { PowerData } from "../rules/data/power.ts";
import type { SkillData } from "../rules/data/skill.ts";
import type { WeaponData } from "../rules/data/weapon.ts";
import type { Phrase } from "../rules/refusal.ts";

export type ItemContent =
  | { type: "weapon"; system: WeaponData }
  | { type: "armor"; system: ArmorData }
  | { type: "skill"; system: SkillData }
  | { type: "maneuver"; system: ManeuverData }
  | { type: "power"; system: PowerData };

export type ItemData = ItemContent & { name: string; sort: number; img?: string };

export type ActorContent =
  { type: "character"; system: CharacterData } | { type: "vehicle"; system: VehicleData };

/** What Foundry needs to create an actor. */
export type ActorData = ActorContent & {
  name: string;
  /** The portrait as a data URL, if the file has one. */
  img?: string;
  items: ItemData[];
};

/** Something for the GM to look at. */
export interface Check {
  /** The item's name, or blank for the actor as a whole. */
  name: string;
  phrase: Phrase;
}

export interface Report {
  edition: Edition;
  /** The file is a list of items rather than a character. */
  prefab: boolean;
  /** The names of the items that work by themselves. */
  automated: string[];
  /** The names of the items that are only there to be read. */
  keptAsText: string[];
  checks: Check[];
}
