import { figureCharacteristics } from "./characteristics.ts";
import type { PlainActor } from "./data/actor.ts";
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
    const body = { value: system.body.value ?? max, max };
    return {
      body,
      stun: NONE,
      end: NONE,
      structure: { value: structureAt(system, body.value), max: system.structurePoints },
    };
  }
  const { values } = figureCharacteristics(actor);
  const pool = (name: "body" | "stun" | "end"): Pool => ({
    value: actor.system[name].value ?? values[name],
    max: values[name],
  });
  return { body: pool("body"), stun: pool("stun"), end: pool("end"), structure: NONE };
}
