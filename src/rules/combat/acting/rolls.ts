import { figureCharacteristics } from "../../characteristics.ts";
import type { PlainActor } from "../../data/actor.ts";
import type { SkillData } from "../../data/skill.ts";
import { range, roundUp } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import type { Ruleset } from "../../rulesets.ts";
import { statusesOf } from "../../statuses.ts";

const FACES = range(1, 6);
/** The total of each of the 216 ways that 3d6 can fall. */
const TOTALS = FACES.flatMap((first) =>
  FACES.flatMap((second) => FACES.map((third) => first + second + third)),
);

/** 3d6, at or under. A 3 always succeeds and an 18 always fails. */
export function succeeds(total: number, needed: number): boolean {
  return total === 3 || (total !== 18 && total <= needed);
}

/** The share of 3d6 rolls that pass a test. */
export function chanceOf(passes: (total: number) => boolean): number {
  return TOTALS.filter(passes).length / TOTALS.length;
}

/** The number to roll at or under. */
export function characteristicRoll(value: number): number {
  return 9 + roundUp(value / 5);
}

export function skillRoll(actor: PlainActor, { characteristic, baseRoll, levels }: SkillData): number {
  if (characteristic === null || actor.type === "vehicle") return baseRoll + levels;
  return characteristicRoll(figureCharacteristics(actor).values[characteristic]) + levels;
}

/** The modifier to a Paramedics roll: -1 for each 2 BODY below 0. */
export function woundPenalty(patient: PlainActor): number {
  return 0 - Math.floor(Math.max(0, -poolsOf(patient).body.value) / 2);
}

/** Dying, and not yet stabilized. */
export function isBleeding(patient: PlainActor, ruleset: Ruleset): boolean {
  const statuses = statusesOf(patient, ruleset);
  return statuses.includes("dying") && !statuses.includes("stabilized");
}
