import type { AttackMessage } from "../models/attack-card.ts";
import { figureOf, targetedFigures, type Figure } from "../platform/figures.ts";
import { figureCharacteristics } from "../rules/characteristics.ts";
import { addDamageClasses, NORMAL_DIE, strengthDice } from "../rules/damage/classes.ts";
import { formatDice } from "../rules/damage/dice.ts";
import { newWeapon } from "../rules/data/weapon.ts";
import { Refusal } from "../rules/refusal.ts";
import { attack } from "./attack/attack.ts";

/** Rolls a die for each 5 PRE, and as many more or fewer as the GM grants. */
export function presenceAttack(
  actor: Actor.Implementation,
  { extraDice = 0, targets = targetedFigures() }: { extraDice?: number; targets?: Figure[] } = {},
): Promise<AttackMessage | undefined> {
  const { plain } = actor;
  if (plain.type !== "character") throw new Refusal("BS.Presence.OnlyCharacters");
  if (!Number.isSafeInteger(extraDice)) throw new Refusal("BS.Presence.WholeDice");
  const dice = addDamageClasses(strengthDice(figureCharacteristics(plain).values.pre), extraDice, NORMAL_DIE);
  const system = newWeapon({ kind: "presence", dice: formatDice(dice), addsStrength: false });
  return attack({
    attacker: figureOf(actor),
    weapon: { id: "", name: "", system },
    title: { key: "BS.Presence.Title" },
    targets,
  });
}
