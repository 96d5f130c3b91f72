import { isDeepStrictEqual } from "node:util";
import { plainOf } from "../../src/hero-designer/stat-block.ts";
import type { ActorData } from "../../src/hero-designer/index.ts";
import { previewAttack } from "../../src/rules/combat/acting/plan.ts";
import type { AttackPlan } from "../../src/rules/combat/acting/types.ts";
import { METERS_PER_INCH } from "../../src/rules/damage/points.ts";
import type { PlainActor } from "../../src/rules/data/actor.ts";
import type { Owned } from "../../src/rules/data/item.ts";
import { newSkill } from "../../src/rules/data/skill.ts";
import { Refusal } from "../../src/rules/refusal.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { asideFor } from "./asides.ts";
import type { Comparison, ExpectedAttack, ExpectedFile, Reference } from "./expected.ts";
import { tidy } from "./figures.ts";

const STANDARD: Record<string, string> = {
  STRIKE: "strike",
  MOVEBY: "moveBy",
  MOVETHROUGH: "moveThrough",
  SNAPSHOT: "snapShot",
};

/** Attacks made in a stated situation: with a maneuver, at a speed, with some STR or with levels in damage. */
export function compareSituations(data: ActorData, { edition, attacks }: ExpectedFile): Comparison[] {
  return attacks.map((expected) => {
    const actor = plainOf(data);
    const plan = planFor(actor, expected, edition);
    const sameCase = attacks.filter((other) =>
      isDeepStrictEqual({ ...other, dice: "" }, { ...expected, dice: "" }),
    );
    const alsoListed = sameCase.map(({ dice }) => tidy(dice));
    const weapon = find(actor.weapons, expected.with.weapon ?? expected.attack)?.system;
    const maneuver = find(actor.maneuvers, expected.attack)?.system;
    const { label, standardManeuver } = expected.attack;
    return {
      what: `${label ?? standardManeuver ?? ""} ${JSON.stringify(expected.with)}`,
      expected: tidy(expected.dice),
      found: plan?.weapon.dice,
      aside: asideFor({ expected, edition, plan, weapon, maneuver, alsoListed }),
    };
  });
}

function planFor(
  imported: PlainActor,
  { attack, with: given }: ExpectedAttack,
  edition: ExpectedFile["edition"],
): AttackPlan | undefined {
  const actor = withLevelsInDamage(imported, given.situation ?? "");
  if (actor.type === "character" && given.str !== undefined) {
    actor.system = { ...actor.system, characteristics: { ...actor.system.characteristics, str: given.str } };
  }
  const owned = find(actor.maneuvers, attack);
  const martial = owned?.id;
  // A Hand-to-Hand Attack is named by its dice, and adds only to Normal damage.
  const [addedDice] =
    owned && owned.system.effect !== "strike" ? [] : (given.addedHandToHandAttack?.split(",") ?? []);
  const added = actor.weapons.find(({ system }) => system.kind === "normal" && system.dice === addedDice);
  const weapon = find(actor.weapons, given.weapon ?? attack) ?? added ?? null;
  const standard = STANDARD[attack.standardManeuver ?? ""];
  if (!weapon && !martial && !standard) return undefined;
  const maneuver =
    martial ?? (given.haymaker && standard !== "moveThrough" ? "haymaker" : standard) ?? "strike";
  const velocity = (given.velocity ?? 0) * (edition === "5e" ? METERS_PER_INCH : 1);
  try {
    return previewAttack(
      actor,
      weapon,
      { maneuver, velocity },
      { ruleset: RULESETS[edition], tracksEnd: false, inCombat: false },
    );
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function find<System>(items: Owned<System>[], { id }: Reference): Owned<System> | undefined {
  return items.find((item) => id !== undefined && item.id.endsWith(`:${id}`));
}

function withLevelsInDamage(actor: PlainActor, situation: string): PlainActor {
  const first = actor.skills.find(({ system }) => system.kind === "levels")?.system.levels ?? 0;
  const levels = { only: 1, two: 2, all: first }[situation.split(" ")[0] ?? ""];
  if (!levels || !situation.endsWith("into damage")) return actor;
  const system = newSkill({ kind: "levels", levels, assigned: { ocv: 0, dcv: 0, damage: levels } });
  return { ...actor, skills: [...actor.skills, { id: "levels", name: "Levels", system }] };
}
