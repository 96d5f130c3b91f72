import type { ChaseItem } from "../../models/chase.ts";
import { situationOf, type Situation } from "../../rules/chase/contest.ts";
import { costsOf } from "../../rules/chase/machine.ts";
import { applyChange, undoChange } from "../../rules/ledger.ts";
import { paymentFor } from "./ids.ts";
import { chaseOf, stageOf } from "./stage.ts";

/** A chase as its players should see it: with its debts paid, so that a Value just bid is never offered again. */
export function situationIn(item: ChaseItem): Situation {
  const stage = stageOf(item);
  const cast = new Map(stage.cast);
  for (const { step, undo } of item.system.debts) {
    const payment = paymentFor(item, step);
    for (const { character, change } of costsOf(step)) {
      const member = cast.get(character);
      if (!member) continue;
      const actor = undo ? undoChange(member.actor, payment.id) : applyChange(member.actor, payment, change);
      cast.set(character, { ...member, actor });
    }
  }
  return situationOf(chaseOf(item), { ...stage, cast });
}
