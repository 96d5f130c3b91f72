// The writer's side of Apply and Undo.
import type { AttackMessage } from "../../models/attack-card.ts";
import { findFigure } from "../../platform/figures.ts";
import { phraseOf, say } from "../../platform/i18n.ts";
import type { Row, RowResult } from "../../rules/attack/card.ts";
import { resultOf } from "../../rules/attack/result.ts";
import { serialOf } from "../../rules/attack/verdict.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { applyChange, receiptFor, stands, undoChange } from "../../rules/ledger.ts";
import type { Phrase } from "../../rules/refusal.ts";
import { rewrite } from "../ledger.ts";
import { pendingRows, type Toggle } from "./pending.ts";
import { storeCard } from "./revise.ts";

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

interface Job {
  message: AttackMessage;
  /** The serial that was asked for, by row id. */
  asked: Map<string, number>;
  pending: Set<string>;
}

/** What to write on a row. It has a serial only if the row was applied or undone. */
type Mark = Pick<Row, "id" | "failure"> & Partial<Pick<Row, "serial" | "result">>;

function toggleRow(
  { message, asked, pending }: Job,
  actor: Actor.Implementation,
  current: PlainActor,
  row: Row,
): { next: PlainActor; mark?: Mark } {
  const { id } = row;
  const seen = serialOf(row, current);
  if (seen !== asked.get(id)) return { next: current };
  const refuse = (key: string): { next: PlainActor; mark: Mark } => ({
    next: current,
    mark: { id, failure: { key } },
  });
  const serial = seen + 1;
  if (stands(seen)) {
    if (!receiptFor(current, id)) return refuse("BS.Error.ReceiptGone");
    return { next: undoChange(current, id), mark: { id, serial, result: null, failure: null } };
  }

  if (!pending.has(id)) return refuse("BS.Error.NotAHit");
  const { card } = message.system;
  const result = resultOf(card, row, current, game.time.worldTime);
  if (!Hooks.call("body-stun.preApplyDamage", actor, foundry.utils.deepClone(result), message))
    return refuse("BS.Error.Vetoed");
  const operation = { id, kind: "hit", label: say(row.impact?.label ?? card.title) } as const;
  return {
    next: applyChange(current, operation, result.change, serial),
    mark: { id, serial, result, failure: null },
  };
}

/** All of one actor's rows go in one write. */
async function toggleOnActor(job: Job, actor: Actor.Implementation, rows: Row[]): Promise<Mark[]> {
  // Hits are undone in the reverse of the order that they landed in.
  const undoing = rows.filter(({ id }) => stands(job.asked.get(id) ?? 0)).reverse();
  const ordered = [...undoing, ...rows.filter((row) => !undoing.includes(row))];
  const marks: Mark[] = [];
  try {
    await rewrite(actor, (start) =>
      ordered.reduce((current, row) => {
        const { next, mark } = toggleRow(job, actor, current, row);
        if (mark) marks.push(mark);
        return next;
      }, start),
    );
  } catch (error) {
    const failure = phraseOf(error);
    return rows.map(({ id }) => ({ id, failure }));
  }
  for (const { result } of marks.filter(({ failure }) => !failure)) {
    if (result) Hooks.callAll("body-stun.applyDamage", actor, result, job.message);
    else Hooks.callAll("body-stun.undoDamage", actor, job.message);
  }
  return marks;
}

/**
 * Applies or undoes rows: one write for each actor, side by side, and then one for the card.
 * Call it within `withCard`. It gives the reason for each row that did not land.
 */
export async function toggleRows(message: AttackMessage, toggles: Toggle[]): Promise<Phrase[]> {
  const { rows } = message.system;
  const asked = new Map(toggles.map(({ id, serial }) => [id, serial]));
  const job = { message, asked, pending: new Set(pendingRows(message).map(({ id }) => id)) };
  const byActor = Map.groupBy(
    rows.filter(({ id }) => asked.has(id)),
    ({ target }) => findFigure(target)?.actor,
  );
  const done = await Promise.all(
    [...byActor].map(async ([actor, own]): Promise<Mark[]> =>
      actor
        ? toggleOnActor(job, actor, own)
        : own.map(({ id }) => ({ id, failure: { key: "BS.Error.TargetGone" } })),
    ),
  );

  const marks = new Map(done.flat().map((mark) => [mark.id, mark]));
  if (marks.size > 0) {
    // The receipts say what landed, so a card that cannot be marked now is no failure: `markCardsOf` follows up.
    await storeCard(message, { rows: rows.map((row) => ({ ...row, ...marks.get(row.id) })) }).catch(
      () => undefined,
    );
  }
  return done.flat().flatMap(({ failure }) => failure ?? []);
}
