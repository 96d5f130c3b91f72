import * as v from "valibot";
import { newArmor } from "../data/armor.ts";
import { DAMAGE_KINDS, DAMAGE_TYPES, newWeapon } from "../data/weapon.ts";
import { RULESET_IDS, RULESETS } from "../rulesets.ts";
import { newDefender } from "./defender.ts";
import { faceCount, parseDice } from "./dice.ts";
import type { Step } from "./steps.ts";
import { workDamage } from "./work.ts";

function whole(least: number, most?: number): v.GenericSchema<number> {
  const message = `must be a whole number ${most ? `from ${least} to ${most}` : `of ${least} or more`}`;
  const fits = (value: number): boolean =>
    Number.isSafeInteger(value) && value >= least && value <= (most ?? Infinity);
  return v.pipe(v.number(message), v.check(fits, message));
}

const points = v.optional(whole(0), 0);
const flag = v.optional(v.boolean(), false);
const roll = whole(3, 18);

const HitSchema = v.object({
  kind: v.picklist(DAMAGE_KINDS),
  against: v.picklist(DAMAGE_TYPES),
  dice: v.string(),
  faces: v.array(whole(1, 6)),
  multiplier: v.optional(whole(1)),
  location: v.optional(roll),
  coverage: v.optional(roll),
  armorPiercing: points,
  penetrating: points,
  stunOnly: flag,
  reducedPenetration: flag,
});

const ArmorSchema = v.object({
  name: v.optional(v.string(), ""),
  rpd: points,
  red: points,
  pd: points,
  ed: points,
  mental: points,
  hardened: points,
  impenetrable: points,
  locations: v.optional(v.array(roll), []),
});

const TargetSchema = v.object({ pd: whole(0), ed: whole(0), armor: v.optional(v.array(ArmorSchema), []) });

const OptionsSchema = v.object({ ruleset: v.optional(v.picklist(RULESET_IDS), "gritty") });

export type Hit = v.InferInput<typeof HitSchema>;
export type Target = v.InferInput<typeof TargetSchema>;
export type ResolveOptions = v.InferInput<typeof OptionsSchema>;

export interface DamageResult {
  body: number;
  stun: number;
  steps: Step[];
}

function checked<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join(".");
  throw new TypeError(`${field}: ${issue.input === undefined ? "is missing" : issue.message}`);
}

/** The BODY and STUN that a target takes from a hit, with the working. Bad input throws, naming the field. */
export function resolveDamage(hit: Hit, target: Target, options: ResolveOptions = {}): DamageResult {
  const { faces, multiplier, location, coverage, ...weapon } = checked("hit", HitSchema, hit);
  const { pd, ed, armor } = checked("target", TargetSchema, target);
  const { ruleset } = checked("options", OptionsSchema, options);

  const needed = faceCount(parseDice(weapon.dice));
  if (faces.length !== needed) {
    throw new TypeError(`hit.faces: ${weapon.dice} needs ${needed}, but got ${faces.length}`);
  }
  const located = location !== undefined && weapon.against !== "mental";
  if (weapon.kind === "killing" && multiplier === undefined && !located) {
    throw new TypeError(
      "hit.multiplier: a Killing hit needs a multiplier or, unless it is mental, a location",
    );
  }

  const worn = armor.map(({ name, ...fields }, index) => ({
    id: `${index}`,
    name,
    system: newArmor(fields),
  }));
  const { body, stun, steps } = workDamage({
    strike: { weapon: newWeapon(weapon), faces, multiplier, location: location ?? coverage },
    defender: newDefender({ pd, ed, armor: worn }),
    options: { ruleset: RULESETS[ruleset], multiplier: located ? "locations" : "flat" },
  });
  return { body, stun, steps };
}
