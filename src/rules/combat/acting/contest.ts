import { figureCharacteristics } from "../../characteristics.ts";
import { STR_PER_DIE, strengthDice as diceOfStrength } from "../../damage/classes.ts";
import { formatDice } from "../../damage/dice.ts";
import type { PlainActor } from "../../data/actor.ts";

export function strengthOf(actor: PlainActor): number {
  return actor.type === "vehicle" ? 0 : Math.max(0, figureCharacteristics(actor).values.str);
}

/** The dice that an actor rolls in a STR contest. A maneuver's Damage Class is worth 5 STR. */
export function strengthDice(actor: PlainActor, damageClasses = 0): string {
  return formatDice(diceOfStrength(strengthOf(actor) + STR_PER_DIE * damageClasses));
}

/** Both count their dice as Normal BODY. The defender wins a tie. */
export function winsContest(attackerBody: number, defenderBody: number): boolean {
  return attackerBody > defenderBody;
}
