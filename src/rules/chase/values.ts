import type { CharacterData } from "../data/actor.ts";
import type { Change } from "../data/change.ts";
import { CHASE_SKILLS, type ChaseSkill, type RunnerData } from "../data/runner.ts";
import { range } from "../numbers.ts";
import type { Choice } from "./state.ts";

export const HIGHEST_VALUE = 7;

type Runner = Pick<CharacterData, "chase" | "used">;

function valueKey(skill: ChaseSkill, value: number): string {
  return `value-${skill}-${value}`;
}

export function valuesOf(runner: Runner, skill: ChaseSkill): { value: number; spent: boolean }[] {
  return range(1, Math.min(runner.chase.ranks[skill], HIGHEST_VALUE)).map((value) => ({
    value,
    spent: (runner.used[valueKey(skill, value)] ?? 0) > 0,
  }));
}

export function valuesLeft(runner: Runner, skill: ChaseSkill): number[] {
  return valuesOf(runner, skill).flatMap(({ value, spent }) => (spent ? [] : [value]));
}

export function pointsLeft(runner: Runner, points: "luck" | "prc"): number {
  return Math.max(0, runner.chase[points] - (runner.used[points] ?? 0));
}

/** The spent Values that the PRC left can pay for. */
export function recoverableValues(runner: Runner, skill: ChaseSkill): number[] {
  const prc = pointsLeft(runner, "prc");
  return valuesOf(runner, skill).flatMap(({ value, spent }) => (spent && value <= prc ? [value] : []));
}

export function spend(skill: ChaseSkill, choice: Choice): Change {
  return { used: { [choice === "luck" ? "luck" : valueKey(skill, choice)]: 1 } };
}

export function buyBack(skill: ChaseSkill, value: number): Change {
  return { used: { [valueKey(skill, value)]: -1, prc: value } };
}

/** Marks a Value spent or unspent by hand. */
export function markValue(runner: Runner, skill: ChaseSkill, value: number, spent: boolean): Change {
  const key = valueKey(skill, value);
  return { used: { [key]: Number(spent) - (runner.used[key] ?? 0) } };
}

/** Gives back every Value, Luck Point and PRC. */
export function refresh({ used }: Runner): Change {
  const values = CHASE_SKILLS.flatMap((skill) => range(1, HIGHEST_VALUE).map((n) => valueKey(skill, n)));
  const spent = [...values, "luck", "prc"].filter((key) => used[key]);
  return { used: Object.fromEntries(spent.map((key) => [key, -(used[key] ?? 0)])) };
}

export function canChaseInFlight({ race, djinnForm, flies }: RunnerData): boolean {
  if (race === "elf") return djinnForm;
  if (race === "shadow") return flies;
  return race === "angel" || race === "gargoyle";
}
