import { figureCharacteristics } from "./characteristics.ts";
import type { PlainActor } from "./data/actor.ts";
import { clamp } from "./numbers.ts";
import { Refusal } from "./refusal.ts";
import { structureAt, vehicleFigures } from "./vehicle.ts";

export const POOL_NAMES = ["body", "stun", "end", "structure"] as const;
export type PoolName = (typeof POOL_NAMES)[number];

export interface Pool {
  value: number;
  max: number;
}

const NONE: Pool = { value: 0, max: 0 };

/** Current and maximum values. A pool that the actor's type lacks is 0 of 0. */
export function poolsOf(actor: PlainActor): Record<PoolName, Pool> {
  if (actor.type === "vehicle") {
    const { system } = actor;
    const max = vehicleFigures(system).body;
    const body = { value: clamp(system.body.value ?? max, 0, max), max };
    return {
      body,
      stun: NONE,
      end: NONE,
      structure: { value: structureAt(system, body.value), max: system.structurePoints },
    };
  }
  const { values } = figureCharacteristics(actor);
  const pool = (name: "body" | "stun" | "end"): Pool => ({
    value: Math.min(actor.system[name].value ?? Infinity, values[name]),
    max: values[name],
  });
  return { body: pool("body"), stun: pool("stun"), end: pool("end"), structure: NONE };
}

export interface PoolEdit {
  amount: number;
  relative: boolean;
}

/** Reads what is typed into a bar: `12` and `=-5` set it, `-7` and `+3` change it. */
export function parsePoolEdit(text: string): PoolEdit {
  const [, equals, sign, digits] =
    /^(=?)([+-]?)(\d{1,6})$/.exec(text.replace(/\s/g, "").replace(/[−–]/g, "-")) ?? [];
  if (digits === undefined) throw new Refusal("BS.Error.NotAnAmount", { text });
  return { amount: sign === "-" ? 0 - Number(digits) : Number(digits), relative: !equals && Boolean(sign) };
}
