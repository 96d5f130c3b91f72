// Makes a card's rows: measures the range, notes the target's DCV, and rolls whatever dice are still missing.
import { rollD6, type DiceTray } from "../../platform/dice.ts";
import { metersBetween } from "../../platform/distance.ts";
import { findFigure, uuidOf, type Figure } from "../../platform/figures.ts";
import {
  MOST_ROWS,
  newRow,
  type AttackCard,
  type AttackDice,
  type HitDice,
  type Row,
} from "../../rules/attack/card.ts";
import { attackerShareOf, optionsOf, strikeOf } from "../../rules/attack/result.ts";
import { rollAgainst } from "../../rules/attack/verdict.ts";
import { aimAt } from "../../rules/combat/acting/aim.ts";
import { strengthDice } from "../../rules/combat/acting/contest.ts";
import { powersAreDown } from "../../rules/damage/defender.ts";
import { faceCount, parseDice } from "../../rules/damage/dice.ts";
import { extraDice, withExtraDice } from "../../rules/damage/extra-dice.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { rowIsApplied } from "./revise.ts";

const ATTACK_DICE = 3;

export type Basis = Pick<AttackCard, "plan" | "rules" | "breakOut" | "structure">;
export type Roller = Pick<DiceTray, "roll">;

/** For dice that tell of a target, and for the writer, who must not stop to ask for physical dice. */
export const UNSEEN: Roller = { roll: async (count) => (await rollD6(count, { unseen: true })).faces };

export function requireRoom(rows: number): void {
  if (rows > MOST_ROWS) throw new Refusal("BS.Error.TooManyTargets", { count: rows, most: MOST_ROWS });
}

export async function rollAttack(roller: Roller): Promise<AttackDice> {
  return { id: foundry.utils.randomID(), faces: await roller.roll(ATTACK_DICE) };
}

/** The attacker's dice for one hit: damage, and the multiplier or location. */
export function rollHit(card: Basis, roller: Roller, impact: Row["impact"] = null): Promise<HitDice> {
  return completeDice(card, { dice: { id: foundry.utils.randomID(), faces: [] }, impact }, null, roller);
}

/** Adds the dice that this target calls for, such as coverage, activation and knockback. */
export async function completeDice(
  card: Basis,
  row: Parameters<typeof strikeOf>[1],
  target: PlainActor | null,
  roller: Roller = UNSEEN,
): Promise<HitDice> {
  if (card.structure !== null) return row.dice;
  const strike = strikeOf(card, row);
  const aim = row.impact || card.plan.aim === "" ? null : card.plan.aim;
  const needed = extraDice(strike, target, optionsOf(card), aim);
  const { faces, multiplierFace, location, activations, knockbackFaces } = withExtraDice(
    strike,
    needed,
    await roller.roll(needed.count),
  );
  return { id: row.dice.id, faces, multiplierFace, location, activations, knockbackFaces };
}

export interface Attempt {
  target: Figure;
  attackDice: AttackDice | null;
  dice: HitDice;
  after?: string | null;
  /** Meters from the center of an area. */
  distance?: number;
}

/** The target's row, and one more for each further hit of an Autofire burst. */
export async function rowsFor(
  card: Basis & Pick<AttackCard, "attacker">,
  attempt: Attempt,
  roller: Roller,
): Promise<Row[]> {
  const { target, attackDice, dice, after = null, distance = 0 } = attempt;
  const { plain } = target.actor;
  const attacker = findFigure(card.attacker);
  const aimed = aimAt(
    card.plan,
    plain,
    attacker ? metersBetween(attacker, target) : null,
    optionsOf(card).ruleset,
  );
  const row = newRow({
    id: foundry.utils.randomID(),
    target: uuidOf(target),
    concealed: target.token?.hidden ?? false,
    attack: attackDice && { dice: attackDice, aimed },
    after,
    dice,
    rolledAt: game.time.worldTime,
    circumstances: {
      distance,
      doubled: aimed.defense.doublesStun,
      powersDown: powersAreDown(plain, game.time.worldTime),
    },
  });
  row.dice = await completeDice(card, row, plain);
  if (card.plan.effects.contest) {
    const strength = strengthDice(plain);
    row.contest = { dice: strength, faces: await UNSEEN.roll(faceCount(parseDice(strength))) };
  }
  return [row, ...(await furtherHits(card, row, plain, roller))];
}

/** The rows for the hits of a burst that come after the one given. */
export async function furtherHits(
  card: Basis,
  last: Row,
  target: PlainActor,
  roller: Roller,
): Promise<Row[]> {
  const { attack, circumstances, after } = last;
  const hits = attack ? rollAgainst(card, attack.dice, attack.aimed).hits : 0;
  const rows: Row[] = [];
  for (let nth = last.nth + 1; nth < hits; nth += 1) {
    const dice = await completeDice(card, { dice: await rollHit(card, roller), circumstances }, target);
    rows.push(
      newRow({
        id: foundry.utils.randomID(),
        target: last.target,
        concealed: last.concealed,
        attack,
        circumstances,
        after,
        rolledAt: last.rolledAt,
        nth,
        dice,
      }),
    );
  }
  return rows;
}

/** Adds or updates the attacker's own part of each blow of a Move By or a Move Through. */
export async function withAttackerShare(
  card: Basis & Pick<AttackCard, "attacker">,
  rows: Row[],
): Promise<Row[]> {
  const attacker = findFigure(card.attacker)?.actor.plain;
  if (!card.plan.effects.attackerShare || !attacker) return rows;
  const shareOf = (blow: Row | undefined): number | undefined => {
    const target = blow && !blow.impact && !blow.circumstances.share ? findFigure(blow.target) : undefined;
    return blow && target && attackerShareOf(card, blow, target.actor.plain);
  };
  const updated = rows.map((row) => {
    const open = row.circumstances.share && !rowIsApplied(row);
    const share = open ? shareOf(rows.find(({ id }) => id === row.after)) : undefined;
    return share ? { ...row, circumstances: { ...row.circumstances, share } } : row;
  });
  const followed = new Set(rows.filter(({ circumstances }) => circumstances.share).map(({ after }) => after));
  const added = rows.flatMap((blow) => {
    const share = followed.has(blow.id) ? undefined : shareOf(blow);
    const { id, faces, multiplierFace } = blow.dice;
    const own = { target: card.attacker, after: blow.id, dice: { id, faces, multiplierFace } };
    return share ? [newRow({ id: foundry.utils.randomID(), ...own, circumstances: { share } })] : [];
  });
  requireRoom(rows.length + added.length);
  const rolled = added.map(async (row) => ({ ...row, dice: await completeDice(card, row, attacker) }));
  return [...updated, ...(await Promise.all(rolled))];
}

/** Linked tokens share one actor, which an attack hits once. */
export function onePerActor<Entry>(entries: Entry[], figureOf: (entry: Entry) => Figure): Entry[] {
  const groups = new Map<string, Entry>();
  for (const entry of entries) {
    const { uuid } = figureOf(entry).actor;
    if (!groups.has(uuid)) groups.set(uuid, entry);
  }
  return [...groups.values()];
}
