import { delayOn, pendingRows } from "../../../actions/attack/pending.ts";
import { isAuthorOrGM, mayApply } from "../../../actions/attack/rights.ts";
import type { AttackMessage } from "../../../models/attack-card.ts";
import { findFigure, mayObserve, nameFor, type Figure } from "../../../platform/figures.ts";
import { say, t } from "../../../platform/i18n.ts";
import { costId, type AttackCard, type Row } from "../../../rules/attack/card.ts";
import { resultOf } from "../../../rules/attack/result.ts";
import { isApplied, rollAgainst, serialOf, verdictsOf } from "../../../rules/attack/verdict.ts";
import { EVEN_ROLL } from "../../../rules/combat/acting/attack-roll.ts";
import { formatDice, parseDice } from "../../../rules/damage/dice.ts";
import { doesDamage } from "../../../rules/damage/strike.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { preview, receiptFor, stands } from "../../../rules/ledger.ts";
import { sum } from "../../../rules/numbers.ts";
import type { CardView } from "../registry.ts";
import { diceView, plainDie } from "./dice-view.ts";
import { modifierTexts } from "./result-view.ts";
import { dcvKey, goneRowView, rowView, type RowState } from "./row-view.ts";

/** Watched by a card that waits for a later Segment. */
export const TIME_KEY = "time";

/** The state of each row that this user may know of. A deleted target leaves just its row. */
function statesOf(message: AttackMessage, card: AttackCard): (RowState | { row: Row; target?: undefined })[] {
  const verdicts = verdictsOf(card);
  const pending = new Set(pendingRows(message).map(({ id }) => id));
  // Each hit on one actor is previewed on top of those above it, which is how they land.
  const previews = new Map<string, PlainActor>();
  return card.rows.flatMap((row) => {
    const target = findFigure(row.target);
    if (!target) return row.concealed && !game.user.isGM ? [] : [{ row }];
    const { plain, uuid } = target.actor;
    const verdict = verdicts.get(row.id) ?? "miss";
    const applied = isApplied(row, plain);
    const follows = row.nth > 0 || row.impact !== null || row.circumstances.share !== undefined;
    const unfired = follows && verdict !== "hit" && !applied && row.verdict === null;
    if (unfired || (target.token?.hidden && !mayObserve(target.actor))) return [];

    let result = applied && serialOf(row, plain) === row.serial ? row.result : null;
    if (!applied && verdict === "hit" && !card.withdrawn) {
      const current = previews.get(uuid) ?? plain;
      result = resultOf(card, row, current, game.time.worldTime);
      previews.set(uuid, preview(current, result.change));
    }
    return [{ row, target, verdict, applied, pending: pending.has(row.id), result }];
  });
}

function summaryOf({ plan, structure, title }: AttackCard): string[] {
  const { weapon, maneuver, effects, aim } = plan;
  const dice = formatDice(parseDice(weapon.dice));
  const damage = t(doesDamage(weapon) ? "BS.Card.Damage" : "BS.Card.Effect", {
    dice,
    kind: `BS.Choice.kind.${weapon.kind}`,
    against: `BS.Card.Against.${weapon.against}`,
  });
  return [
    ...(maneuver.id === "strike" || say(maneuver.name) === say(title) ? [] : [say(maneuver.name)]),
    ...(structure === null && effects.damages ? [damage] : []),
    ...(aim ? [t(`BS.Location.${aim}`)] : []),
  ];
}

function attackRollView(card: AttackCard, observesAttacker: boolean): object | null {
  const first = card.rows.find((row) => row.attack)?.attack;
  const dice = first?.dice ?? card.attackDice;
  if (!dice) return null;
  const rolled = sum(dice.faces);
  const faces = dice.faces.map(plainDie);
  if (card.point) {
    const { hit, needed } = rollAgainst(card, dice, card.point);
    const verdict = t(hit ? "BS.Card.OnTarget" : "BS.Card.Scatters");
    return { faces, text: observesAttacker ? t("BS.Card.Needed", { verdict, rolled, needed }) : verdict };
  }
  const dcv = EVEN_ROLL + (first?.aimed.ocv ?? card.plan.ocv) - rolled;
  const natural =
    rolled === 3
      ? "BS.Card.AlwaysHits"
      : rolled === 18 || card.plan.effects.onlyThree
        ? "BS.Card.AlwaysMisses"
        : null;
  return { faces, text: t(natural ?? "BS.Card.BestDcv", { rolled, value: dcvKey(card), dcv }) };
}

/** What the attacker really paid, read from its receipt. */
function costTexts(message: AttackMessage, attacker: Figure): string[] {
  const receipt = receiptFor(attacker.actor.plain, costId(message.id));
  if (!receipt || !stands(receipt.serial)) return [];
  const { charges } = message.system.card.plan.cost;
  return [
    ...(receipt.end < 0 ? [t("BS.Card.SpentEnd", { amount: -receipt.end })] : []),
    ...(receipt.stun < 0 ? [t("BS.Card.BurntStun", { amount: -receipt.stun })] : []),
    ...(charges > 0
      ? [t(charges === 1 ? "BS.Card.SpentCharge" : "BS.Card.SpentCharges", { amount: charges })]
      : []),
  ];
}

export function attackView(message: AttackMessage): CardView {
  const { card } = message.system;
  const attacker = findFigure(card.attacker);
  const observesAttacker = attacker ? mayObserve(attacker.actor) : game.user.isGM;
  const states = statesOf(message, card);
  const blows = states.map(({ row }) => row).filter(({ impact }) => !impact);
  const shared = {
    attack:
      new Set(blows.flatMap(({ attack }) => (attack ? [`${attack.dice.id} ${attack.aimed.ocv}`] : [])))
        .size <= 1,
    dice: new Set(blows.map(({ dice }) => dice.id)).size <= 1,
  };
  const live = states.filter((state) => state.target !== undefined);
  const mine = live.filter(({ target }) => mayApply(game.user, message, target.actor));
  const delay = live.some(({ applied }) => applied) || card.withdrawn ? null : delayOn(message);
  const context = { message, card, shared, observesAttacker };
  const rolls = card.attackDice !== null;
  const missed = live.length > 0 && live.every(({ verdict, applied }) => verdict !== "hit" && !applied);

  return {
    context: {
      title: say(card.title),
      summary: [
        ...(card.attacker ? [attacker ? nameFor(attacker) : t("BS.Someone")] : []),
        ...summaryOf(card),
      ],
      attackRoll: shared.attack ? attackRollView(card, observesAttacker) : null,
      modifiers:
        observesAttacker && rolls
          ? [
              ...modifierTexts(card.plan.modifiers),
              ...modifierTexts(card.point?.modifiers ?? [], { startsWithBase: false }),
            ]
          : [],
      damageSteps:
        observesAttacker && card.plan.damageSteps.length > 1 ? modifierTexts(card.plan.damageSteps) : [],
      dice: shared.dice ? diceView(card, { dice: blows[0]?.dice ?? card.dice }) : null,
      missed,
      notes: [...(delay ? [t(`BS.Card.Delay.${delay}`)] : []), ...card.notes.map(say)],
      rows: states.map((state) => (state.target ? rowView(context, state) : goneRowView(context, state.row))),
      cost: attacker && observesAttacker ? costTexts(message, attacker) : [],
      withdrawn: card.withdrawn,
      canSteer: !card.withdrawn && isAuthorOrGM(game.user, message),
      canApplyAll: mine.filter(({ pending }) => pending).length > 1,
      canUndoAll: mine.filter(({ applied }) => applied).length > 1,
    },
    watches: [costId(message.id), ...(delay && attacker ? [TIME_KEY] : []), ...card.rows.map(({ id }) => id)],
    previews: [
      ...(delay && attacker ? [attacker.actor.uuid] : []),
      ...live.flatMap(({ row, target, verdict, applied }) =>
        applied || verdict !== "hit" || card.withdrawn ? [] : [row.target, target.actor.uuid],
      ),
      // A hidden token may be revealed.
      ...(states.length < card.rows.length ? card.rows.map(({ target }) => target) : []),
    ],
  };
}
