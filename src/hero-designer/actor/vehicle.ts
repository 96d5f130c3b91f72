import { basesOf } from "../../rules/characteristics.ts";
import { newVehicleData, type VehicleData } from "../../rules/data/actor.ts";
import { PRIMARIES } from "../../rules/data/characteristic.ts";
import { clamp, recordOf } from "../../rules/numbers.ts";
import type { Template } from "../file/template.ts";
import type { ItemData } from "../types.ts";
import type { Bought } from "./character.ts";

export const BASE_DEFENSE = 2;
const BASE_BODY = 2;
const STR_PER_SIZE = 5;
const BODY_PER_STRUCTURE = 5;
const MOST_ARMOR = 5;
const NIMBLEST = 7;

/** How much easier a vehicle of a size is to hit. */
export function sizePenalty(size: number): number {
  return Math.floor((Math.max(0, size) * 2) / 3);
}

/** A vehicle or a base. Its figures have no switches, so they take in the powers that are on. */
export function readVehicle({ edition, kind }: Template, levels: Bought, items: ItemData[]): VehicleData {
  const bonuses = new Map<string, number>();
  for (const item of items) {
    if (item.type !== "power" || !item.system.active) continue;
    for (const { characteristic, amount } of item.system.bonuses) {
      const name = characteristic.toUpperCase();
      bonuses.set(name, (bonuses.get(name) ?? 0) + amount);
    }
  }
  const bought: Bought = (name) => levels(name) + (bonuses.get(name) ?? 0);
  const defense = (name: string): number => Math.max(0, BASE_DEFENSE + bought("DEF") + bought(name));
  const starting = basesOf(
    edition,
    recordOf(PRIMARIES, () => 0),
  );
  const bases = basesOf(edition, { ...starting, dex: starting.dex + bought("DEX") });
  const size = bought("SIZE");
  const isBase = kind === "base";

  const body = Math.max(1, (isBase ? BASE_BODY : bases.body + size) + bought("BODY"));
  const figures = {
    SIZE: size,
    STR: bases.str + STR_PER_SIZE * size + bought("STR"),
    DEX: bases.dex + bought("DEX"),
    SPD: bases.spd + bought("SPD"),
    OCV: bases.ocv + bought("OCV"),
    RUNNING: bases.running + bought("RUNNING"),
    SWIMMING: bases.swimming + bought("SWIMMING"),
    LEAPING: bought("LEAPING"),
  };
  return newVehicleData({
    structurePoints: Math.ceil(body / BODY_PER_STRUCTURE),
    armor: clamp(defense("PD") - BASE_DEFENSE, 0, MOST_ARMOR),
    maneuverability: isBase ? 0 : Math.max(1, Math.floor(NIMBLEST - size / 2)),
    characteristics: {
      body,
      pd: defense("PD"),
      ed: defense("ED"),
      dcv: isBase ? 0 : bases.dcv + bought("DCV") - sizePenalty(size),
    },
    otherFigures: {
      ...(isBase ? { BASESIZE: bought("BASESIZE") } : figures),
      ...(edition === "5e" ? { DEF: defense("") } : {}),
    },
  });
}
