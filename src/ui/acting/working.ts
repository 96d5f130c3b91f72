import { decimal, say, signed } from "../../platform/i18n.ts";
import type { Modifier } from "../../rules/combat/acting/modifiers.ts";

/** A sum as it is shown: the first figure bare, and each later one with its sign. */
export function workingOf(
  modifiers: readonly Modifier[],
  { signsAll = false } = {},
): { label: string; amount: string }[] {
  return modifiers.map(({ label, amount }, index) => ({
    label: say(label),
    amount: index === 0 && !signsAll ? decimal(amount) : signed(amount),
  }));
}
