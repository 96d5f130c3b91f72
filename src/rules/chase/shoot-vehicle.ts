import { isOneOf } from "../numbers.ts";
import { Refusal } from "../refusal.ts";

/** The article's sentence on Structure reads two ways: always one point, or the remainder and at least one. */
export const VEHICLE_DAMAGES = ["one", "remainder"] as const;
export type VehicleDamage = (typeof VEHICLE_DAMAGES)[number];

export interface VehicleShot {
  /** The Firearms bid's total, or a Luck Point. */
  bid: number | "luck";
  damageBonus?: number;
}

export interface VehicleTarget {
  maneuverability: number;
  armor?: number;
  /** The driver spends a Luck Point. */
  luck?: boolean;
}

export type VehicleShotStep =
  | { kind: "total"; bid: number; damageBonus: number; total: number }
  | { kind: "miss"; total: number; maneuverability: number }
  | { kind: "excess"; total: number; maneuverability: number; excess: number }
  | { kind: "armor"; excess: number; armor: number; remainder: number }
  | { kind: "luckyShot" }
  | { kind: "luckyDriver" };

export interface VehicleShotResult {
  /** Structure lost. */
  structure: number;
  steps: VehicleShotStep[];
}

/** A shot at a vehicle in a chase. */
export function shootVehicle(
  { bid, damageBonus = 0 }: VehicleShot,
  { maneuverability, armor = 0, luck = false }: VehicleTarget,
  { damage = "one" }: { damage?: VehicleDamage } = {},
): VehicleShotResult {
  if (bid !== "luck") demandWhole("bid", bid);
  demandWhole("damageBonus", damageBonus);
  demandWhole("maneuverability", maneuverability, 0);
  demandWhole("armor", armor, 0);
  if (typeof luck !== "boolean") throw badField("luck", "true or false");
  if (!isOneOf(VEHICLE_DAMAGES, damage)) throw badField("damage", VEHICLE_DAMAGES.join(" or "));

  if (luck) return { structure: 0, steps: [{ kind: "luckyDriver" }] };
  if (bid === "luck") return { structure: 1, steps: [{ kind: "luckyShot" }] };

  const total = bid + damageBonus;
  const added: VehicleShotStep = { kind: "total", bid, damageBonus, total };
  const excess = total - maneuverability;
  if (excess <= 0) return { structure: 0, steps: [added, { kind: "miss", total, maneuverability }] };

  const remainder = Math.max(0, excess - armor);
  return {
    structure: damage === "one" ? Math.min(1, remainder) : Math.max(1, remainder),
    steps: [
      added,
      { kind: "excess", total, maneuverability, excess },
      { kind: "armor", excess, armor, remainder },
    ],
  };
}

function demandWhole(field: string, value: number, least = -Infinity): void {
  if (!Number.isInteger(value)) throw badField(field, "a whole number");
  if (value < least) throw badField(field, `at least ${least}`);
}

function badField(field: string, expected: string): Refusal {
  return new Refusal("BS.Chase.Refusal.Field", { field }, `${field} must be ${expected}.`);
}
