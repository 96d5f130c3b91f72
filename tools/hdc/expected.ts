import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";

const reference = v.object({
  id: v.optional(v.string()),
  xmlid: v.optional(v.string()),
  label: v.optional(v.string()),
  standardManeuver: v.optional(v.string()),
});

const attack = v.object({
  attack: reference,
  dice: v.string(),
  with: v.optional(
    v.object({
      str: v.optional(v.number()),
      velocity: v.optional(v.number()),
      haymaker: v.optional(v.boolean()),
      doublingLimit: v.optional(v.boolean()),
      weapon: v.optional(reference),
      addedHandToHandAttack: v.optional(v.string()),
      situation: v.optional(v.string()),
      boostableCharges: v.optional(v.number()),
    }),
    {},
  ),
});

const file = v.object({
  edition: v.picklist(["5e", "6e"]),
  source: v.string(),
  characteristics: v.optional(v.record(v.string(), v.number()), {}),
  attacks: v.optional(v.array(attack), []),
  defenseItems: v.optional(v.array(v.object({ label: v.string(), rPD: v.number(), rED: v.number() })), []),
});

export type ExpectedFile = v.InferOutput<typeof file>;
export type ExpectedAttack = v.InferOutput<typeof attack>;
export type Reference = v.InferOutput<typeof reference>;

/** One known value against ours. `aside` gives the general reason why the two are not comparable. */
export interface Comparison {
  what: string;
  expected: string | number;
  found: string | number | undefined;
  aside?: string | undefined;
}

export function readExpected(folder: string): Record<string, ExpectedFile> {
  const json: unknown = JSON.parse(readFileSync(join(folder, "EXPECTED.json"), "utf8"));
  return v.parse(v.object({ files: v.record(v.string(), file) }), json).files;
}

/** Printed by Hero Designer itself, rather than asserted by another system's tests. */
export function isExport({ source }: ExpectedFile): boolean {
  return source.startsWith("Hero Designer export");
}
