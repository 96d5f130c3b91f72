import { t } from "../../../platform/i18n.ts";
import type { AttackCard, Row } from "../../../rules/attack/card.ts";
import { optionsOf, strikeOf } from "../../../rules/attack/result.ts";
import type { Die } from "../../../rules/damage/dice.ts";
import { readStrike } from "../../../rules/damage/roll.ts";
import { doesDamage } from "../../../rules/damage/strike.ts";
import { bodyDiagram, type BodyDiagram } from "../../partials/body-diagram.ts";

const FACES = ["one", "two", "three", "four", "five", "six"];
const MOST_DRAWN = 40;
const CORNERS = { whole: "", half: "½", minusOne: "−1" };

export interface DieView {
  icon: string;
  label: string;
  /** A die that counts no BODY, or two. */
  mark?: "low" | "high";
  corner?: string;
}

export interface DiceView {
  dice: DieView[];
  undrawn: number;
  pip: boolean;
  /** What the dice come to, term by term. */
  terms: { symbol: string; amount: number; unit?: string; pool?: string }[];
  location: { name: string; diagram: BodyDiagram } | null;
}

export function plainDie(face: number): DieView {
  return { icon: `fa-dice-${FACES[face - 1] ?? "d6"}`, label: String(face) };
}

function dieView({ kind, face, body }: Die, countsBody: boolean): DieView {
  const die = { ...plainDie(face), corner: CORNERS[kind] };
  if (!countsBody || kind !== "whole" || body === 1) return die;
  return {
    ...die,
    label: t("BS.Card.DieBody", { face, body }),
    mark: body === 0 ? "low" : "high",
    corner: String(body),
  };
}

/** The attacker's dice and what they come to. It tells nothing about any target. */
export function diceView(card: AttackCard, row: Pick<Row, "dice"> & Partial<Row>): DiceView | null {
  const { damages, contest } = card.plan.effects;
  if (card.structure !== null || !(damages || contest || row.impact)) return null;
  const strike = strikeOf(card, row);
  const { kind } = strike.weapon;
  const rolled = readStrike(strike, optionsOf(card));
  const body = { amount: rolled.body, unit: t("BS.Pool.body"), pool: "body" };
  const stun = { symbol: "=", amount: rolled.stun, unit: t("BS.Pool.stun"), pool: "stun" };

  let terms: DiceView["terms"];
  if (rolled.multiplier !== null)
    terms = [{ symbol: "=", ...body }, { symbol: "×", amount: rolled.multiplier }, stun];
  else if (contest || kind === "entangle" || card.breakOut) terms = [{ symbol: "=", ...body }];
  else if (doesDamage(strike.weapon) || (kind === "healing" && !strike.weapon.affects))
    terms = [stun, { symbol: "·", ...body }];
  else terms = [{ symbol: "=", amount: kind === "flash" ? rolled.body : rolled.total }];

  const countsBody = kind === "flash" || (kind !== "killing" && terms.some(({ pool }) => pool === "body"));
  const roll = strike.location;
  return {
    dice: rolled.dice.slice(0, MOST_DRAWN).map((die) => dieView(die, countsBody)),
    undrawn: Math.max(0, rolled.dice.length - MOST_DRAWN),
    pip: rolled.pip,
    terms,
    location: rolled.location && roll ? locationView(rolled.location, roll) : null,
  };
}

export function locationView(id: string, roll: number): NonNullable<DiceView["location"]> {
  return { name: t("BS.Card.Location", { name: `BS.Location.${id}`, roll }), diagram: bodyDiagram([roll]) };
}
