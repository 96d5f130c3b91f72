import type { AttackMessage } from "../../models/attack-card.ts";
import { runningCombatOf } from "../../models/combat.ts";
import { findFigure } from "../../platform/figures.ts";
import type { Row } from "../../rules/attack/card.ts";
import { delayOf, serialOf, verdictsOf } from "../../rules/attack/verdict.ts";
import { rowIsApplied } from "./revise.ts";

/** A row, and its serial as the asker saw it: even to apply it, odd to undo it. Once that has moved on, nothing is done. */
export interface Toggle {
  id: string;
  serial: number;
}

/** Why a Haymaker's rows cannot be applied yet, or at all. */
export function delayOn(message: AttackMessage): ReturnType<typeof delayOf> {
  const { card } = message.system;
  const attacker = card.landsAt === null ? undefined : findFigure(card.attacker)?.actor;
  // With the fight over, no Segment will come to end the wait.
  const now = attacker && runningCombatOf(attacker) ? game.time.worldTime : Infinity;
  return delayOf(card, message.id, attacker?.plain, now);
}

/** The rows that hit and have yet to be applied. */
export function pendingRows(message: AttackMessage): Row[] {
  const { card } = message.system;
  if (card.withdrawn) return [];
  const verdicts = verdictsOf(card);
  const delayed = delayOn(message) !== null;
  return card.rows.filter(
    (row) => verdicts.get(row.id) === "hit" && (!delayed || row.verdict === true) && !rowIsApplied(row),
  );
}

export function toggleOf(row: Row): Toggle {
  return { id: row.id, serial: serialOf(row, findFigure(row.target)?.actor.plain) };
}
