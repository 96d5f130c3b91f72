// The asker rolls, so that physical dice work, and the writer deals the faces out.
import * as v from "valibot";
import type { AttackMessage } from "../../models/attack-card.ts";
import { DiceTray, showDice } from "../../platform/dice.ts";
import { findFigure, requireActor } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { newRow, type AttackCard, type HitDice, type Row } from "../../rules/attack/card.ts";
import { resultOf } from "../../rules/attack/result.ts";
import { newWeapon } from "../../rules/data/weapon.ts";
import { Refusal } from "../../rules/refusal.ts";
import { Face } from "./cost.ts";
import { openRow, requireCard, reviseRows, rowIsApplied } from "./revise.ts";
import { mayApply } from "./rights.ts";
import {
  completeDice,
  furtherHits,
  requireRoom,
  rollAttack,
  rollHit,
  UNSEEN,
  withAttackerShare,
} from "./rows.ts";

const Dice = v.object({
  id: v.string(),
  faces: v.array(Face),
  multiplierFace: v.nullish(Face),
  location: v.nullish(v.number()),
});
const RowAddress = { messageId: v.string(), rowId: v.string() };

async function rollInSight<Dice>(
  message: AttackMessage,
  roll: (tray: DiceTray) => Promise<Dice>,
): Promise<Dice> {
  const tray = new DiceTray();
  const dice = await roll(tray);
  showDice(tray.rolls, message);
  return dice;
}

async function withNewAttackRoll(card: AttackCard, { attack }: Row, dice: HitDice): Promise<Row[]> {
  const rerolled = (row: Row): boolean => row.attack?.dice.id === attack?.dice.id && !rowIsApplied(row);
  const rows = card.rows.map(async (row, index): Promise<Row[]> => {
    if (!row.attack || !rerolled(row)) return [row];
    const changed = { ...row, attack: { ...row.attack, dice }, verdict: null, failure: null };
    const target = findFigure(row.target)?.actor.plain;
    const endsBurst = (card.rows[index + 1]?.nth ?? 0) === 0;
    return [changed, ...(target && endsBurst ? await furtherHits(card, changed, target, UNSEEN) : [])];
  });
  return (await Promise.all(rows)).flat();
}

function withNewDamage(card: AttackCard, { dice: old }: Row, dice: HitDice): Promise<Row[]> {
  return Promise.all(
    card.rows.map(async (row) => {
      if (row.dice.id !== old.id || rowIsApplied(row)) return row;
      const target = findFigure(row.target)?.actor.plain ?? null;
      return { ...row, dice: await completeDice(card, { ...row, dice }, target), typed: {}, failure: null };
    }),
  );
}

const requestReroll = defineIntent(
  "reroll",
  v.object({ ...RowAddress, what: v.picklist(["attack", "damage"]), dice: Dice }),
  ({ messageId, rowId, what, dice }, sender) =>
    reviseRows(messageId, async (card) => {
      if (!sender.isGM) throw new Refusal("BS.Error.OnlyGM");
      const rows = await (what === "attack" ? withNewAttackRoll : withNewDamage)(
        card,
        openRow(card, rowId),
        dice,
      );
      requireRoom(rows.length);
      return withAttackerShare(card, rows);
    }),
);

/** Rolls a row's attack or damage again, for every unapplied row that shared those dice. */
export async function reroll(messageId: string, rowId: string, what: "attack" | "damage"): Promise<void> {
  const message = requireCard(messageId);
  const { card } = message.system;
  const { impact } = openRow(card, rowId);
  const dice = await rollInSight(message, (tray) =>
    what === "attack" ? rollAttack(tray) : rollHit(card, tray, impact),
  );
  await requestReroll({ messageId, rowId, what, dice });
}

export const SURFACES = ["ground", "obstacle"] as const;
type Surface = (typeof SURFACES)[number];

function impactOf(card: AttackCard, rowId: string, surface: Surface): { row: Row; impact: Row["impact"] } {
  const row = card.rows.find(({ id }) => id === rowId);
  if (!row) throw new Refusal("BS.Error.RowGone");
  const { knockback } =
    (rowIsApplied(row) ? row.result : null) ??
    resultOf(card, row, requireActor(row.target).plain, game.time.worldTime);
  if (!knockback) throw new Refusal("BS.Error.NoKnockback");
  const weapon = newWeapon({ kind: "normal", dice: `${knockback[`${surface}Dice`]}d6`, noKnockback: true });
  return { row, impact: { label: { key: `BS.Card.Impact.${surface}` }, weapon } };
}

const requestImpact = defineIntent(
  "impact",
  v.object({ ...RowAddress, surface: v.picklist(SURFACES), dice: Dice }),
  ({ messageId, rowId, surface, dice }, sender) =>
    reviseRows(messageId, async (card, message) => {
      const { row, impact } = impactOf(card, rowId, surface);
      const target = requireActor(row.target);
      if (!mayApply(sender, message, target)) throw new Refusal("BS.Error.NotOwner");
      if (card.rows.some((other) => other.impact && other.after === rowId)) return card.rows;
      requireRoom(card.rows.length + 1);
      const landing = newRow({
        id: foundry.utils.randomID(),
        target: row.target,
        concealed: row.concealed,
        after: rowId,
        // The blow that threw the target does not also drop its defenses for the landing.
        circumstances: { powersDown: row.circumstances.powersDown ?? false },
        impact,
        dice: await completeDice(card, { dice, impact }, target.plain),
      });
      return card.rows.flatMap((other) => (other === row ? [row, landing] : [other]));
    }),
  { withoutGM: true },
);

/** Adds a row for the damage of being knocked back into something. */
export async function addImpact(messageId: string, rowId: string, surface: Surface): Promise<void> {
  const message = requireCard(messageId);
  const { card } = message.system;
  const dice = await rollInSight(message, (tray) =>
    rollHit(card, tray, impactOf(card, rowId, surface).impact),
  );
  await requestImpact({ messageId, rowId, surface, dice });
}
