import { recordOf } from "../numbers.ts";
import type { ArmorData } from "./armor.ts";
import { CHARACTERISTICS, type Characteristic, type Edition } from "./characteristic.ts";
import type { Receipt } from "./change.ts";
import type { Condition } from "./condition.ts";
import type { Owned } from "./item.ts";
import type { ManeuverData } from "./maneuver.ts";
import type { PowerData } from "./power.ts";
import { newRunner, type RunnerData } from "./runner.ts";
import type { SkillData } from "./skill.ts";
import type { WeaponData } from "./weapon.ts";

export const AUTOMATONS = ["none", "cannotBeStunned", "noStun"] as const;

/** A stored pool. Null is full, so that an unhurt actor follows its maximum. */
export interface StoredPool {
  value: number | null;
}

/** What play changes. It is written only through a `Change`. */
export interface PlayState {
  body: StoredPool;
  conditions: Condition[];
  /** Counts of things used up, such as `charges-<item id>`. Keys hold no dot. */
  used: Record<string, number>;
  receipts: Receipt[];
}

export interface CharacterData extends PlayState {
  edition: Edition;
  /** Values as typed, without powers. Null follows the base or the figured formula. */
  characteristics: Record<Characteristic, number | null>;
  stun: StoredPool;
  end: StoredPool;
  automaton: (typeof AUTOMATONS)[number];
  /** 10, or 5 in a heroic campaign. */
  strPerEnd: number;
  chase: RunnerData;
  notes: string;
}

export interface VehicleData extends PlayState {
  maneuverability: number;
  armor: number;
  /** The maximum. What is left follows from the BODY lost. */
  structurePoints: number;
  /** Null follows the three chase figures. */
  characteristics: Record<"body" | "pd" | "ed" | "dcv", number | null>;
  /** An imported vehicle's figures that play does not use, under Hero Designer's names. */
  otherFigures: Record<string, number>;
  /** Actor UUIDs. */
  driver: string;
  passengers: string[];
  notes: string;
}

export interface Inventory {
  weapons: Owned<WeaponData>[];
  armor: Owned<ArmorData>[];
  skills: Owned<SkillData>[];
  maneuvers: Owned<ManeuverData>[];
  powers: Owned<PowerData>[];
}

export interface Character extends Inventory {
  type: "character";
  system: CharacterData;
}

export interface Vehicle extends Inventory {
  type: "vehicle";
  system: VehicleData;
}

/** An actor's stored data and items, as the rules see them. */
export type PlainActor = Character | Vehicle;

function newPlayState(): PlayState {
  return { body: { value: null }, conditions: [], used: {}, receipts: [] };
}

export function newCharacterData(fields: Partial<CharacterData> = {}): CharacterData {
  return {
    ...newPlayState(),
    edition: "5e",
    characteristics: recordOf(CHARACTERISTICS, () => null),
    stun: { value: null },
    end: { value: null },
    automaton: "none",
    strPerEnd: 10,
    chase: newRunner(),
    notes: "",
    ...fields,
  };
}

export function newVehicleData(fields: Partial<VehicleData> = {}): VehicleData {
  return {
    ...newPlayState(),
    maneuverability: 5,
    armor: 1,
    structurePoints: 3,
    characteristics: { body: null, pd: null, ed: null, dcv: null },
    otherFigures: {},
    driver: "",
    passengers: [],
    notes: "",
    ...fields,
  };
}

export function newInventory(): Inventory {
  return { weapons: [], armor: [], skills: [], maneuvers: [], powers: [] };
}
