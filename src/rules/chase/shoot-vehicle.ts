import * as v from "valibot";
import { checked, shape, whole } from "../checked.ts";

/** The article's sentence on Structure reads two ways: always one point, or the remainder and at least one. */
const VEHICLE_DAMAGES = ["one", "remainder"] as const;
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

/** Penalties can take a bid below 0. */
const signed = v.pipe(v.number("must be a whole number"), v.safeInteger("must be a whole number"));

const ShotSchema = shape(
  {
    bid: v.union([signed, v.literal("luck")], 'must be a whole number or "luck"'),
    damageBonus: v.optional(signed, 0),
  },
  ["maneuverability", "armor", "luck", "damage"],
);
const VehicleSchema = shape(
  { maneuverability: whole(0), armor: v.optional(whole(0), 0), luck: v.optional(v.boolean(), false) },
  ["bid", "damageBonus", "damage"],
);
const OptionsSchema = shape({ damage: v.optional(v.picklist(VEHICLE_DAMAGES), "one") }, [
  "vehicleDamage",
  "luck",
]);

/** A shot at a vehicle in a chase. Bad input throws, naming the field. */
export function shootVehicle(
  shot: VehicleShot,
  vehicle: VehicleTarget,
  options: { damage?: VehicleDamage } = {},
): VehicleShotResult {
  const { bid, damageBonus } = checked("shot", ShotSchema, shot);
  const { maneuverability, armor, luck } = checked("vehicle", VehicleSchema, vehicle);
  const { damage } = checked("options", OptionsSchema, options);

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
