import type { PlainActor } from "../../data/actor.ts";
import type { Owned } from "../../data/item.ts";
import type { LEVEL_USES, SkillData } from "../../data/skill.ts";
import { clamp } from "../../numbers.ts";
import { named, thoseThatCount, type Modifier } from "./modifiers.ts";

export type LevelUse = (typeof LEVEL_USES)[number];
export type Reach = "handToHand" | "ranged" | "mental";

/** An attack as levels see it. */
export interface Covered {
  reach: Reach;
  /** Its weapon's name and its maneuver's. */
  names: string[];
}

/** Where the levels are now. None is ever idle: what is not elsewhere is in OCV. */
export function levelsOf({ levels, assigned, ocvOnly }: SkillData): Record<LevelUse, number> {
  const count = Math.max(0, levels);
  const dcv = ocvOnly ? 0 : clamp(assigned.dcv, 0, count);
  const damage = ocvOnly ? 0 : clamp(assigned.damage, 0, count - dcv);
  return { ocv: count - dcv - damage, dcv, damage };
}

/** The assignment after every level, or just one more, goes to a use. */
export function reassign(skill: SkillData, use: LevelUse, all: boolean): SkillData["assigned"] {
  const now = levelsOf(skill);
  if (skill.ocvOnly) return now;
  if (all) return { ocv: 0, dcv: 0, damage: 0, [use]: Math.max(0, skill.levels) };
  const from = (["ocv", "dcv", "damage"] as const).find((other) => other !== use && now[other] > 0);
  return from ? { ...now, [from]: now[from] - 1, [use]: now[use] + 1 } : now;
}

/** Ignores case, spacing and punctuation, so that a typed "Move By" also finds the id `moveBy`. */
function simplified(name: string): string {
  return name.toLowerCase().replace(/[\s\p{P}]/gu, "");
}

function covers({ scope, attacks }: SkillData, { reach, names }: Covered): boolean {
  if (scope !== "named") return scope === "all" || scope === reach;
  const wanted = names.map(simplified);
  return attacks.some((name) => wanted.includes(simplified(name)));
}

export function skillsCovering(
  actor: PlainActor,
  kind: SkillData["kind"],
  attack: Covered,
): Owned<SkillData>[] {
  return actor.skills.filter(({ system }) => system.kind === kind && covers(system, attack));
}

export function levelsIn(use: LevelUse, skills: readonly Owned<SkillData>[]): Modifier[] {
  return thoseThatCount(
    skills.map(({ name, system }) => ({ label: named(name), amount: levelsOf(system)[use] })),
  );
}

/** Levels in DCV count against their own kind of attack; broad and named ones against both physical kinds. */
export function defensiveLevels(actor: PlainActor, reach: Reach): Modifier[] {
  const guards = ({ kind, scope }: SkillData): boolean =>
    kind === "levels" && (scope === reach || (reach !== "mental" && (scope === "all" || scope === "named")));
  return levelsIn(
    "dcv",
    actor.skills.filter(({ system }) => guards(system)),
  );
}
