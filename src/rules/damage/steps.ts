import { recordOf, roundDown, roundUp } from "../numbers.ts";
import type { Phrase } from "../refusal.ts";

/** The sums that a hit can show, in the order to show them. `notes` holds what has no arithmetic. */
export const LINES = [
  "entangle",
  "body",
  "stun",
  "points",
  "segments",
  "margin",
  "knockback",
  "notes",
] as const;
export type Line = (typeof LINES)[number];

export const SYMBOLS = {
  start: "",
  minus: "−",
  plus: "+",
  times: "×",
  /** For what helps the target, where a half rounds up. */
  timesUp: "×",
  atLeast: "≥",
  atMost: "≤",
  becomes: "→",
  note: "",
} as const;

/** One term of the working. A card can draw any step as symbol, amount and label. */
export interface Step {
  line: Line;
  op: keyof typeof SYMBOLS;
  amount: number;
  /** Its data may hold a user's own words. The first step of a line has none. */
  label: Phrase | null;
  /** Put this among the overruled ids to switch the step over; take it out to switch it back. */
  id: string | null;
  /** The language key of the reason why it does not count. */
  ignored: string | null;
}

export type Switch = Pick<Step, "id" | "ignored">;

const FIXED: Switch = { id: null, ignored: null };

/**
 * Whether a step counts, given the rules' reason to ignore it and the GM's overrules. Forcing a step on has
 * an id of its own, so that a reroll never turns an overrule into its opposite.
 */
export function decide(overruled: readonly string[] = [], id: string, reason: string | null = null): Switch {
  if (overruled.includes(id)) return { id, ignored: "BS.Ignored.Overruled" };
  if (reason === null) return { id, ignored: null };
  const forced = `force-${id}`;
  return { id: forced, ignored: overruled.includes(forced) ? null : reason };
}

export function step(
  line: Line,
  op: Step["op"],
  amount: number,
  label: Phrase | string | null = null,
  { id, ignored }: Switch = FIXED,
): Step {
  return { line, op, amount, label: typeof label === "string" ? { key: label } : label, id, ignored };
}

export function note(label: Phrase | string, state?: Switch): Step {
  return step("notes", "note", 0, label, state);
}

/** A sum may dip below zero while defenses are subtracted, since Armor Piercing gives some back. */
export function applyStep(value: number, op: Step["op"], amount: number): number {
  switch (op) {
    case "minus":
      return value - amount;
    case "plus":
      return value + amount;
    case "times":
      return roundDown(Math.max(0, value) * amount);
    case "timesUp":
      return roundUp(Math.max(0, value) * amount);
    case "atLeast":
      return Math.max(value, amount);
    case "atMost":
      return Math.min(value, amount);
    default:
      return amount;
  }
}

/** What a line's steps come to, which may be below zero. */
export function sumOf(steps: readonly Step[], line: Line): number {
  return steps
    .filter((each) => each.line === line && each.ignored === null)
    .reduce((value, { op, amount }) => applyStep(value, op, amount), 0);
}

export function takenOn(steps: readonly Step[], line: Line): number {
  return Math.max(0, sumOf(steps, line));
}

/** The steps of each line that has any, for drawing. */
export function byLine(steps: readonly Step[]): { line: Line; steps: Step[] }[] {
  const groups = recordOf(LINES, (line) => steps.filter((each) => each.line === line));
  return LINES.map((line) => ({ line, steps: groups[line] })).filter((group) => group.steps.length > 0);
}

/** 1.5 as 1½. */
export function formatAmount(amount: number): string {
  const fraction = { 25: "¼", 33: "⅓", 50: "½", 75: "¾" }[Math.round((amount % 1) * 100)];
  return fraction === undefined ? String(amount) : `${Math.floor(amount) || ""}${fraction}`;
}
