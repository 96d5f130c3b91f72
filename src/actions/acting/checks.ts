import type { Check, SuccessRoll } from "../../models/check.ts";
import { postCard } from "../../platform/chat.ts";
import type { DiceTray } from "../../platform/dice.ts";
import { uuidOf, type Figure } from "../../platform/figures.ts";
import { totalOf, type Modifier } from "../../rules/combat/acting/modifiers.ts";
import { succeeds } from "../../rules/combat/acting/rolls.ts";
import { sum } from "../../rules/numbers.ts";

export async function rollUnder(
  tray: DiceTray,
  own: Modifier[],
  against: Modifier[] = [],
): Promise<{ roll: SuccessRoll; success: boolean }> {
  const faces = await tray.roll(3);
  return { roll: { faces, own, against }, success: succeeds(sum(faces), totalOf([...own, ...against])) };
}

export function postCheck(
  subject: Figure,
  check: Omit<Check, "subject">,
  { id = foundry.utils.randomID(), rolls = [] }: { id?: string; rolls?: Roll[] } = {},
): Promise<ChatMessage.Stored> {
  return postCard(
    "check",
    { check: { ...check, subject: uuidOf(subject) } },
    { speaker: subject, rolls, id },
  );
}
