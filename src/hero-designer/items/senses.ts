import type { Sense } from "../../rules/data/weapon.ts";
import { lookUp, type Entry } from "../file/entry.ts";

const SENSES: Record<string, Sense> = {
  SIGHTGROUP: "sight",
  NORMALSIGHT: "sight",
  HEARINGGROUP: "hearing",
  NORMALHEARING: "hearing",
};

/** The sense of a Flash or a Flash Defense. */
export function senseOf({ option }: Entry): Sense {
  return lookUp(SENSES, option || "SIGHTGROUP") ?? "other";
}
