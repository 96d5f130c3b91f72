import { rowDefenses } from "../../../actions/acting/defend.ts";
import { SURFACES } from "../../../actions/attack/reroll.ts";
import { isAuthorOrGM, mayApply } from "../../../actions/attack/rights.ts";
import type { AttackMessage } from "../../../models/attack-card.ts";
import { mayObserve, nameFor, portraitFor, type Figure } from "../../../platform/figures.ts";
import { say, t } from "../../../platform/i18n.ts";
import { setting } from "../../../platform/settings.ts";
import type { AttackCard, Row, RowResult } from "../../../rules/attack/card.ts";
import { contestOf } from "../../../rules/attack/result.ts";
import { rollAgainst, serialOf, type Verdict } from "../../../rules/attack/verdict.ts";
import { locationAt } from "../../../rules/damage/locations.ts";
import { receiptFor, stands } from "../../../rules/ledger.ts";
import { sum } from "../../../rules/numbers.ts";
import { diceView, locationView } from "./dice-view.ts";
import { figuresOf, figuresOfReceipt, modifierTexts, statusesView, workingOf } from "./result-view.ts";
import { showsTools } from "./tools.ts";

export interface RowState {
  row: Row;
  target: Figure;
  verdict: Verdict;
  applied: boolean;
  /** It can be applied now. */
  pending: boolean;
  result: RowResult | null;
}

export interface Setting {
  message: AttackMessage;
  card: AttackCard;
  /** Whether the card's head already shows these for every row. */
  shared: { attack: boolean; dice: boolean };
  observesAttacker: boolean;
}

function verdictText({ card, shared }: Setting, { row, verdict }: RowState, observes: boolean): string {
  const word = t(`BS.Card.Verdict.${verdict}`);
  if (row.verdict !== null) return t("BS.Card.Ruled", { verdict: word });
  if (row.impact) return say(row.impact.label);
  if (row.circumstances.share) return t("BS.Card.Share");
  if (!row.attack || verdict === "ended") return word;
  if (row.nth > 0) return t("BS.Card.FurtherHit", { nth: row.nth + 1 });
  const { needed, bestDcv } = rollAgainst(card, row.attack.dice, row.attack.aimed);
  const rolled = sum(row.attack.dice.faces);
  if (observes) return t("BS.Card.Needed", { verdict: word, rolled, needed });
  return shared.attack
    ? word
    : t("BS.Card.Reaches", { verdict: word, rolled, value: dcvKey(card), dcv: bestDcv });
}

export function dcvKey({ plan }: AttackCard): string {
  return plan.mental ? "BS.Characteristic.dmcv" : "BS.Characteristic.dcv";
}

/** One target's row, holding only what this user may know. */
export function rowView(context: Setting, state: RowState): object {
  const { message, card, shared, observesAttacker } = context;
  const { row, target, verdict, applied, pending, result } = state;
  const { plain } = target.actor;
  const observes = mayObserve(target.actor);
  const may = mayApply(game.user, message, target.actor);
  const open = !applied && !card.withdrawn;
  const receipt = receiptFor(plain, row.id);
  const figures = result ? figuresOf(result, row) : applied && receipt ? figuresOfReceipt(receipt, row) : [];
  const contest = contestOf(card, row);
  const thrown = diceView(card, row);
  const dice = (verdict === "hit" || applied) && (!shared.dice || row.impact) ? thrown : null;
  const coverage = observes && result && !thrown?.location ? row.dice.location : null;
  const aimed = row.nth === 0 ? row.attack?.aimed : undefined;
  const knockback =
    may && observes && !card.withdrawn && !card.rows.some((other) => other.impact && other.after === row.id)
      ? result?.knockback
      : null;

  return {
    id: row.id,
    name: nameFor(target),
    img: portraitFor(target),
    hit: verdict === "hit",
    verdict: verdictText(context, state, observes),
    modifiers: [
      ...(aimed && (observesAttacker || observes)
        ? modifierTexts(aimed.modifiers, { startsWithBase: false })
        : []),
      ...(aimed && observes ? modifierTexts(aimed.defense.modifiers) : []),
    ],
    dice,
    coverage: coverage ? locationView(locationAt(coverage).id, coverage) : null,
    figures: observes || setting("showDamage") ? figures : [],
    working: result && observes ? workingOf(result, open && target.actor.isOwner) : [],
    statuses: result && (observes || applied) ? statusesView(result, observes) : [],
    impacts: SURFACES.flatMap((surface) => {
      const count = knockback?.[`${surface}Dice`] ?? 0;
      return count > 0 ? [{ surface, count }] : [];
    }),
    defenses: pending ? rowDefenses(message, row) : [],
    // Observers read it in the working, with its figures.
    contest: result && !observes && contest ? t(`BS.Card.Contest.${contest.won ? "won" : "lost"}`) : "",
    failure: may && row.failure ? say(row.failure) : "",
    applied,
    serial: serialOf(row, plain),
    canApply: may && pending,
    canUndo: may && receipt !== undefined && stands(receipt.serial),
    canOverrule: open && game.user.isGM,
    showsTools: showsTools(row.id),
    canRerollDamage: thrown !== null,
    canRerollAttack: row.attack !== null,
  };
}

/** The row of a target that has been deleted. */
export function goneRowView({ message, card }: Setting, { id }: Row): object {
  return { id, gone: true, canRemove: !card.withdrawn && isAuthorOrGM(game.user, message) };
}
