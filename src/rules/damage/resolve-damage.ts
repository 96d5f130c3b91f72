import * as v from "valibot";
import { checked, shape, whole } from "../checked.ts";
import { newArmor } from "../data/armor.ts";
import { DAMAGE_KINDS, DAMAGE_TYPES, newWeapon } from "../data/weapon.ts";
import { RULESET_IDS, RULESETS } from "../rulesets.ts";
import { newDefender } from "./defender.ts";
import { faceCount, parseDice } from "./dice.ts";
import type { Step } from "./steps.ts";
import { workDamage } from "./work.ts";

const points = v.optional(whole(0), 0);
const flag = v.optional(v.boolean(), false);
const roll = whole(3, 18);

/** Names that are surely meant to count. Where one is not a field it is refused, never passed over. */
const TELLING =
  `against dice faces multiplier stunMultiplier location hitLocation coverage armorPiercing ap penetrating
  stunOnly reducedPenetration pd ed rpd red def resistantPd resistantEd mental hardened impenetrable locations
  armor armour ruleset rules edition`.split(/\s+/);

const HitSchema = shape(
  {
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
  },
  TELLING,
);

const ArmorSchema = shape(
  {
    name: v.optional(v.string(), ""),
    active: v.optional(v.boolean(), true),
    rpd: points,
    red: points,
    pd: points,
    ed: points,
    mental: points,
    hardened: points,
    impenetrable: points,
    locations: v.optional(v.array(roll), []),
  },
  TELLING,
);

const TargetSchema = shape(
  { pd: whole(0), ed: whole(0), armor: v.optional(v.array(ArmorSchema), []) },
  TELLING,
);

const OptionsSchema = shape({ ruleset: v.optional(v.picklist(RULESET_IDS), "gritty") }, TELLING);

export type Hit = v.InferInput<typeof HitSchema>;
export type Target = v.InferInput<typeof TargetSchema>;
export type ResolveOptions = v.InferInput<typeof OptionsSchema>;

export interface DamageResult {
  body: number;
  stun: number;
  steps: Step[];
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

  const worn = armor
    .filter(({ active }) => active)
    .map(({ name, ...fields }, index) => ({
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
