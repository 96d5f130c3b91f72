import { undoCheck } from "../../actions/acting/undo.ts";
import type { Check, ContestSide, SuccessRoll } from "../../models/check.ts";
import { findFigure, mayObserve, nameFor } from "../../platform/figures.ts";
import { say, signed, t } from "../../platform/i18n.ts";
import { totalOf } from "../../rules/combat/acting/modifiers.ts";
import { succeeds } from "../../rules/combat/acting/rolls.ts";
import { receiptFor, stands } from "../../rules/ledger.ts";
import { sum } from "../../rules/numbers.ts";
import type { Phrase } from "../../rules/refusal.ts";
import { plainDie } from "../cards/attack/dice-view.ts";
import type { Card } from "../cards/registry.ts";
import { workingOf } from "./working.ts";

interface Party {
  name: string;
  observed: boolean;
}

function partyOf(uuid = ""): Party {
  const figure = findFigure(uuid);
  if (!figure) return { name: t("BS.Someone"), observed: game.user.isGM };
  return { name: nameFor(figure), observed: mayObserve(figure.actor) };
}

function rollView({ faces, own, against }: SuccessRoll, subject: Party, other: Party): object {
  const total = sum(faces);
  const open = subject.observed && (against.length === 0 || other.observed);
  const needed = totalOf([...own, ...against]);
  return {
    faces: faces.map(plainDie),
    summary: open ? t("BS.Check.Needed", { total, needed }) : t("BS.Check.Rolled", { total }),
    margin:
      open && total !== needed && succeeds(total, needed) === total <= needed
        ? t("BS.Check.Margin", { margin: Math.abs(needed - total) })
        : "",
    working: open && own.length + against.length > 1 ? workingOf([...own, ...against]) : [],
  };
}

function sideView({ faces, body }: ContestSide, { name, observed }: Party): object {
  // The number of dice would give away STR.
  return { name, faces: observed ? faces.map(plainDie) : [], body };
}

function receiptView({ changed = "", aborted }: Check, id: string): object {
  const actor = findFigure(changed)?.actor;
  const receipt = actor && receiptFor(actor.plain, id);
  if (!receipt) return {};
  if (!stands(receipt.serial)) return { undone: true };
  const pools = mayObserve(actor) ? (["end", "stun"] as const).filter((pool) => receipt[pool] !== 0) : [];
  return {
    costs: pools.map((pool) => ({
      pool,
      text: t("BS.Amount", { amount: signed(receipt[pool]), pool: `BS.Pool.${pool}` }),
    })),
    // Only the GM can give a Phase back.
    mayUndo: aborted ? game.user.isGM : actor.isOwner,
  };
}

export const checkCard: Card<ChatMessage.OfType<"check">> = {
  template: "acting/check",
  view({ id, system: { check } }) {
    const { roll, contest, outcome, notes = [] } = check;
    const subject = partyOf(check.subject);
    const other = partyOf(check.other);
    const words = ({ key, data }: Phrase): string =>
      t(key, { name: subject.name, other: other.name, what: say(check.what), ...data });
    return {
      watches: [id ?? ""],
      context: {
        title: words(check.title),
        roll: roll && rollView(roll, subject, other),
        sides: contest && [sideView(contest.own, subject), sideView(contest.other, other)],
        outcome: outcome && { success: outcome.success, words: words(outcome.words) },
        aborted: check.aborted,
        notes: notes.map(words),
        ...receiptView(check, id ?? ""),
      },
    };
  },
  actions: { undo: undoCheck },
};
