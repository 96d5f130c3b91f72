import { presenceAttack } from "../../actions/presence.ts";
import { MOST_DICE } from "../../rules/damage/dice.ts";
import type { Keys } from "../attacking/start.ts";
import { askFields } from "../sheets/ask.ts";
import { number, type Field } from "../sheets/forms/field.ts";

const NO_EXTRA = { extraDice: 0 };

const EXTRA_DICE: Field<typeof NO_EXTRA> = number(
  "extraDice",
  { min: -MOST_DICE, max: MOST_DICE },
  { label: "BS.Presence.ExtraDice", hint: "BS.Presence.ExtraDiceHint" },
);

/** A Presence Attack on the targeted tokens. Shift first asks for the dice that the situation is worth. */
export async function startPresenceAttack(
  actor: Actor.Implementation,
  { shiftKey }: Keys = {},
): Promise<void> {
  const options = shiftKey ? await askFields("BS.Presence.Title", [EXTRA_DICE], NO_EXTRA) : NO_EXTRA;
  if (options) await presenceAttack(actor, options);
}
