import * as v from "valibot";
import { figureCharacteristics } from "../rules/characteristics.ts";
import { checked } from "../rules/checked.ts";
import { previewAttack } from "../rules/combat/acting/plan.ts";
import type { ActingRules } from "../rules/combat/acting/types.ts";
import { newInventory, type PlainActor } from "../rules/data/actor.ts";
import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import type { AttackKind } from "../rules/data/weapon.ts";
import { sum } from "../rules/numbers.ts";
import { Refusal } from "../rules/refusal.ts";
import { RULESET_IDS, RULESETS, type Ruleset, type RulesetId } from "../rules/rulesets.ts";
import { vehicleFigures } from "../rules/vehicle.ts";
import type { ActorContent, ItemContent } from "./types.ts";

export interface StatBlock {
  /** With the powers that are on, under Hero Designer's names. */
  characteristics: Record<string, number>;
  /** `dice` has STR added where it adds; `baseDice` is as bought. Martial maneuvers that do damage are included. */
  attacks: { name: string; dice: string; baseDice: string; kind: AttackKind }[];
  /** Every defense that has resistant points or makes some resistant, worn or not. */
  armor: {
    name: string;
    rpd: number;
    red: number;
    active: boolean;
    locations: number[];
    activation: number;
  }[];
}

/** What `readHeroDesigner` gives, or a live actor's `toObject()`. */
export type ActorSource = ActorContent & { items: (ItemContent & { name: string; _id?: string | null })[] };

const ActorSchema = v.object(
  {
    type: v.picklist(["character", "vehicle"]),
    system: v.object({ characteristics: v.object({}), conditions: v.array(v.unknown()) }),
    items: v.array(v.object({ type: v.string(), name: v.string(), system: v.object({}) })),
  },
  "must be the `actor` that readHeroDesigner gives, or an actor's toObject()",
);

/** An actor's figures in brief. Added damage follows the character's own edition unless a ruleset is given. */
export function statBlock(actor: ActorSource, ruleset?: RulesetId): StatBlock {
  checked("actor", ActorSchema, actor);
  checked("ruleset", v.optional(v.picklist(RULESET_IDS)), ruleset);
  return statBlockOf(plainOf(actor), ruleset && RULESETS[ruleset]);
}

export function statBlockOf(actor: PlainActor, ruleset?: Ruleset): StatBlock {
  const edition = actor.type === "character" ? actor.system.edition : "6e";
  const rules = { ruleset: ruleset ?? RULESETS[edition], tracksEnd: false, inCombat: false };
  const characteristics = characteristicsOf(actor);
  return { characteristics, attacks: attacksOf(actor, rules), armor: armorOf(actor, characteristics) };
}

/** An item that has not been stored yet takes its import key for an id. */
export function plainOf({ items, ...content }: ActorSource): PlainActor {
  const inventory = newInventory();
  for (const item of items) {
    const named = { id: item._id ?? item.system.importKey, name: item.name };
    if (item.type === "weapon") inventory.weapons.push({ ...named, system: item.system });
    if (item.type === "armor") inventory.armor.push({ ...named, system: item.system });
    if (item.type === "skill") inventory.skills.push({ ...named, system: item.system });
    if (item.type === "maneuver") inventory.maneuvers.push({ ...named, system: item.system });
    if (item.type === "power") inventory.powers.push({ ...named, system: item.system });
  }
  return { ...content, ...inventory };
}

/** PD and ED bought as a power are defenses, so that they can be Hardened or resistant, yet count in the total. */
function characteristicsOf(actor: PlainActor): Record<string, number> {
  const figures = figuresOf(actor);
  const worn = actor.armor.filter(({ system }) => system.active && system.locations.length === 0);
  const bought = (key: "pd" | "ed"): number => sum(worn.map(({ system }) => system[key]));
  return { ...figures, PD: (figures.PD ?? 0) + bought("pd"), ED: (figures.ED ?? 0) + bought("ed") };
}

function armorOf(actor: PlainActor, { PD = 0, ED = 0 }: Record<string, number>): StatBlock["armor"] {
  return actor.armor.flatMap(({ name, system }) => {
    const { active, locations, activation } = system;
    // Only points that there are can be made resistant.
    const uncounted = active && locations.length === 0 ? { pd: 0, ed: 0 } : system;
    const rpd = system.rpd + Math.min(system.resistsPd, Math.max(0, PD + uncounted.pd));
    const red = system.red + Math.min(system.resistsEd, Math.max(0, ED + uncounted.ed));
    return rpd > 0 || red > 0 ? [{ name, rpd, red, active, locations, activation }] : [];
  });
}

function figuresOf(actor: PlainActor): Record<string, number> {
  if (actor.type === "vehicle") {
    const { body, pd, ed, dcv } = vehicleFigures(actor.system);
    return { ...actor.system.otherFigures, BODY: body, PD: pd, ED: ed, DCV: dcv };
  }
  const { powered } = figureCharacteristics(actor);
  const keys = CHARACTERISTICS.filter((key) => key !== "com" || actor.system.edition === "5e");
  return Object.fromEntries(keys.map((key) => [key.toUpperCase(), powered[key]]));
}

function attacksOf(actor: PlainActor, rules: ActingRules): StatBlock["attacks"] {
  const weapons = actor.weapons.map((weapon) => {
    const { dice, kind } =
      unlessRefused(() => previewAttack(actor, weapon, {}, rules).weapon) ?? weapon.system;
    return { name: weapon.name, dice, baseDice: weapon.system.dice, kind };
  });
  const maneuvers = actor.maneuvers.flatMap(({ id, name }) => {
    const plan = unlessRefused(() => previewAttack(actor, null, { maneuver: id, velocity: 0 }, rules));
    if (!plan?.effects.damages) return [];
    const { dice, kind } = plan.weapon;
    return [{ name, dice, baseDice: dice, kind }];
  });
  return [...weapons, ...maneuvers];
}

/** The rules refuse a Block as an attack, a ranged maneuver without a weapon, and dice past their limit. */
function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
