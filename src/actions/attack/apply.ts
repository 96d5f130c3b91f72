import * as v from "valibot";
import type { AttackMessage } from "../../models/attack-card.ts";
import { runningCombatOf } from "../../models/combat.ts";
import { findFigure } from "../../platform/figures.ts";
import { phraseOf, say } from "../../platform/i18n.ts";
import { defineIntent } from "../../platform/relay.ts";
import { MOST_ROWS, type Row, type RowResult } from "../../rules/attack/card.ts";
import { resultOf } from "../../rules/attack/result.ts";
import { delayOf, serialOf, verdictsOf } from "../../rules/attack/verdict.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { applyChange, receiptFor, stands, undoChange } from "../../rules/ledger.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { rewrite } from "../ledger.ts";
import { requireCard, rowIsApplied, storeCard, withCard } from "./revise.ts";
import { mayApply } from "./rights.ts";

type DamageHook<Answer> = (actor: Actor.Implementation, result: RowResult, message: AttackMessage) => Answer;

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "body-stun.preApplyDamage": DamageHook<boolean | undefined>;
      "body-stun.applyDamage": DamageHook<void>;
      "body-stun.undoDamage": (actor: Actor.Implementation, message: AttackMessage) => void;
    }
  }
}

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

/**
 * Applies or undoes rows: one write for each actor, side by side, and then one for the card.
 * Call it on the writer, within `withCard`. It gives the reason for each row that did not land.
 */
export async function toggleRows(message: AttackMessage, toggles: Toggle[]): Promise<Phrase[]> {
  const { card } = message.system;
  const asked = new Map(toggles.map(({ id, serial }) => [id, serial]));
  const pending = new Set(pendingRows(message).map(({ id }) => id));
  const marks = new Map<string, Partial<Row>>();
  const byActor = new Map<Actor.Implementation, Row[]>();
  for (const row of card.rows.filter(({ id }) => asked.has(id))) {
    const actor = findFigure(row.target)?.actor;
    if (actor) byActor.set(actor, [...(byActor.get(actor) ?? []), row]);
    else marks.set(row.id, { failure: { key: "BS.Error.TargetGone" } });
  }

  const toggleOne = (actor: Actor.Implementation, current: PlainActor, row: Row): PlainActor => {
    const serial = serialOf(row, current);
    const refuse = (key: string): PlainActor => {
      marks.set(row.id, { failure: { key } });
      return current;
    };
    if (serial !== asked.get(row.id)) return current;
    if (stands(serial)) {
      if (!receiptFor(current, row.id)) return refuse("BS.Error.ReceiptGone");
      marks.set(row.id, { serial: serial + 1, result: null, failure: null });
      return undoChange(current, row.id);
    }
    if (!pending.has(row.id)) return refuse("BS.Error.NotAHit");
    const result = resultOf(card, row, current, game.time.worldTime);
    if (!Hooks.call("body-stun.preApplyDamage", actor, foundry.utils.deepClone(result), message))
      return refuse("BS.Error.Vetoed");
    marks.set(row.id, { serial: serial + 1, result, failure: null });
    return applyChange(
      current,
      { id: row.id, kind: "hit", label: say(row.impact?.label ?? card.title) },
      result.change,
      serial + 1,
    );
  };

  await Promise.all(
    [...byActor].map(async ([actor, rows]) => {
      // Hits are undone in the reverse of the order that they landed in.
      const undoing = rows.filter(({ id }) => stands(asked.get(id) ?? 0)).reverse();
      const ordered = [...undoing, ...rows.filter((row) => !undoing.includes(row))];
      const toggled: Row[] = [];
      try {
        await rewrite(actor, (start) =>
          ordered.reduce((current, row) => {
            const next = toggleOne(actor, current, row);
            if (next !== current) toggled.push(row);
            return next;
          }, start),
        );
      } catch (error) {
        const failure = phraseOf(error);
        for (const { id } of rows) marks.set(id, { failure });
        return;
      }
      for (const { id } of toggled) {
        const result = marks.get(id)?.result;
        if (result) Hooks.callAll("body-stun.applyDamage", actor, result, message);
        else Hooks.callAll("body-stun.undoDamage", actor, message);
      }
    }),
  );

  if (marks.size > 0) {
    // The receipts say what landed, so a card that cannot be marked now is no failure: `markCardsOf` follows up.
    await storeCard(message, { rows: card.rows.map((row) => ({ ...row, ...marks.get(row.id) })) }).catch(
      () => undefined,
    );
  }
  return [...marks.values()].flatMap(({ failure }) => failure ?? []);
}

const requestToggle = defineIntent(
  "toggleRows",
  v.object({
    messageId: v.string(),
    toggles: v.pipe(v.array(v.object({ id: v.string(), serial: v.number() })), v.maxLength(MOST_ROWS)),
  }),
  ({ messageId, toggles }, sender) =>
    withCard(messageId, async (message) => {
      const rows = new Map(message.system.rows.map((row) => [row.id, row]));
      for (const { id } of toggles) {
        const row = rows.get(id);
        if (!row) throw new Refusal("BS.Error.RowGone");
        const target = findFigure(row.target)?.actor;
        if (target && !mayApply(sender, message, target)) throw new Refusal("BS.Error.NotOwner");
        if (target && !target.isOwner) throw new Refusal("BS.Error.NoGM");
        if (!target && !sender.isGM) throw new Refusal("BS.Error.TargetGone");
      }
      const [failure] = await toggleRows(message, toggles);
      if (failure) throw new Refusal(failure.key, failure.data);
    }),
  { withoutGM: true },
);

export async function toggle(messageId: string, toggles: Toggle[]): Promise<void> {
  if (toggles.length > 0) await requestToggle({ messageId, toggles });
}

function ownRows(message: AttackMessage, rows: Row[]): Toggle[] {
  const mine = (row: Row): boolean => {
    const target = findFigure(row.target)?.actor;
    return target !== undefined && mayApply(game.user, message, target);
  };
  return rows.filter(mine).map(toggleOf);
}

/** Applies every hit on a card that this user may. */
export async function applyAll(messageId: string): Promise<void> {
  const message = requireCard(messageId);
  await toggle(messageId, ownRows(message, pendingRows(message)));
}

/** Undoes every hit on a card that this user may. */
export async function undoAll(messageId: string): Promise<void> {
  const message = requireCard(messageId);
  await toggle(messageId, ownRows(message, message.system.rows.filter(rowIsApplied)));
}
