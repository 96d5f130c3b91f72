import * as v from "valibot";
import { findFigure } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import type { Row } from "../../rules/attack/card.ts";
import { LINES } from "../../rules/damage/steps.ts";
import { Refusal } from "../../rules/refusal.ts";
import { openRow, replaceRow, reviseRows, rowIsApplied } from "./revise.ts";
import { isAuthorOrGM } from "./rights.ts";

const Overrule = v.variant("kind", [
  v.object({ kind: v.literal("switch"), step: v.string(), overruled: v.boolean() }),
  v.object({
    kind: v.literal("figure"),
    line: v.picklist(LINES),
    amount: v.nullable(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
  }),
  v.object({ kind: v.literal("verdict"), hits: v.boolean() }),
  v.object({ kind: v.literal("remove") }),
]);
export type Overrule = v.InferOutput<typeof Overrule>;

function overruled(row: Row, overrule: Exclude<Overrule, { kind: "remove" }>): Row {
  switch (overrule.kind) {
    case "switch": {
      const others = row.overruled.filter((step) => step !== overrule.step);
      return { ...row, overruled: overrule.overruled ? [...others, overrule.step] : others };
    }
    case "figure":
      return { ...row, typed: { ...row.typed, [overrule.line]: overrule.amount } };
    case "verdict":
      return { ...row, verdict: overrule.hits };
  }
}

/** The GM may change anything in a row. A target's owner may switch its defenses, and an attacker clear away a deleted target. */
export const overruleRow = defineIntent(
  "overruleRow",
  v.object({ messageId: v.string(), rowId: v.string(), overrule: Overrule }),
  ({ messageId, rowId, overrule }, sender) =>
    reviseRows(messageId, (card, message) => {
      if (overrule.kind === "remove") {
        const row = card.rows.find(({ id }) => id === rowId);
        if (!row) return card.rows;
        const target = findFigure(row.target);
        if (!(target ? sender.isGM : isAuthorOrGM(sender, message))) throw new Refusal("BS.Error.OnlyGM");
        if (target) openRow(card, rowId);
        // What follows from a blow goes with it, unless it has landed.
        const follows = (other: Row): boolean =>
          other.after === rowId && Boolean(other.impact ?? other.circumstances.share) && !rowIsApplied(other);
        return card.rows.filter((other) => other !== row && !follows(other));
      }
      const row = openRow(card, rowId);
      const defends =
        overrule.kind === "switch" && findFigure(row.target)?.actor.testUserPermission(sender, "OWNER");
      if (!sender.isGM && !defends) throw new Refusal("BS.Error.OnlyGM");
      return replaceRow(card, { ...overruled(row, overrule), failure: null });
    }),
  { withoutGM: true },
);
