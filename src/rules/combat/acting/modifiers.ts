import { roundUp, sum } from "../../numbers.ts";
import type { Phrase } from "../../refusal.ts";

/** One line in the working of a Combat Value, a roll or a count of Damage Classes. */
export interface Modifier {
  label: Phrase;
  amount: number;
}

/** A name that a user typed, where a phrase is expected. */
export function named(name: string): Phrase {
  return { key: "BS.Acting.Named", data: { name } };
}

export function modifier(key: string, amount: number, data?: Phrase["data"]): Modifier {
  return { label: data ? { key, data } : { key }, amount };
}

export function totalOf(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ amount }) => amount));
}

export function thoseThatCount(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ amount }) => amount !== 0);
}

/** The line that cuts a total to a fraction. A total that is already below 0 gains nothing by it. */
export function cutTo(fraction: number, label: Phrase, modifiers: readonly Modifier[]): Modifier {
  const total = totalOf(modifiers);
  return { label, amount: Math.min(total, roundUp(total * fraction)) - total };
}
