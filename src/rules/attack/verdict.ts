import type { Aimed } from "../combat/acting/aim.ts";
import { resolveAttackRoll, type AttackRoll } from "../combat/acting/attack-roll.ts";
import type { PlainActor } from "../data/actor.ts";
import { receiptFor, stands } from "../ledger.ts";
import { sum } from "../numbers.ts";
import { RULESETS } from "../rulesets.ts";
import { incapacity } from "../statuses.ts";
import { costId, type AttackCard, type AttackDice, type Row } from "./card.ts";

export type Verdict = "hit" | "miss" | "blocked" | "ended";

export function rollAgainst(
  { plan }: Pick<AttackCard, "plan">,
  { faces }: AttackDice,
  { ocv, defense }: Aimed,
): AttackRoll {
  return resolveAttackRoll(sum(faces), {
    ocv,
    dcv: defense.dcv,
    shots: plan.shots,
    onlyThree: plan.effects.onlyThree,
  });
}

/** Each row's verdict, by its id. A row may depend only on one above it. */
export function verdictsOf(card: AttackCard): Map<string, Verdict> {
  const verdicts = new Map<string, Verdict>();
  const verdictOf = ({ verdict, blocked, after, attack, nth }: Row): Verdict => {
    if (verdict !== null) return verdict ? "hit" : "miss";
    if (blocked) return "blocked";
    if ((verdicts.get(after ?? "") ?? "hit") !== "hit") return "ended";
    return !attack || rollAgainst(card, attack.dice, attack.aimed).hits > nth ? "hit" : "miss";
  };
  for (const row of card.rows) verdicts.set(row.id, verdictOf(row));
  return verdicts;
}

/** The receipt is written first and the card after, so whichever is further on is right. */
export function serialOf(row: Row, target: PlainActor | undefined): number {
  return Math.max(row.serial, (target && receiptFor(target, row.id)?.serial) ?? 0);
}

export function isApplied(row: Row, target: PlainActor | undefined): boolean {
  return stands(serialOf(row, target));
}

/** Why a Haymaker cannot be applied: its moment has not come, or its attacker was Stunned first. */
export function delayOf(
  card: AttackCard,
  messageId: string,
  attacker: PlainActor | undefined,
  now: number,
): "waiting" | "foiled" | null {
  if (card.landsAt === null || !attacker) return null;
  const { receipts } = attacker.system;
  const paid = receipts.findIndex(({ id }) => id === costId(messageId));
  const since = paid < 0 ? [] : receipts.slice(paid + 1).filter(({ serial }) => stands(serial));
  // Clearing Stunned in time does not save it.
  const wasStunned = since.some(({ added }) => added.some(({ kind }) => kind === "stunned"));
  if (wasStunned || incapacity(attacker, RULESETS[card.rules.ruleset])) return "foiled";
  return now < card.landsAt ? "waiting" : null;
}
