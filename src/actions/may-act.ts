import { phaseProblem } from "../models/combat.ts";
import { trueName, type Figure } from "../platform/figures.ts";
import { requireCurrent, settled } from "../platform/line.ts";
import { overrules } from "../platform/overrule.ts";
import { currentRuleset } from "../platform/settings.ts";
import { incapacity } from "../rules/statuses.ts";
import { operatorOf } from "./attack/acting-rules.ts";

/** A player whose character cannot act is refused with the reason. A GM is asked whether to allow it. */
export async function mayAct(figure: Figure, { takesTime = true } = {}): Promise<boolean> {
  // A page that has missed changes would roll against old figures, and might not be able to pay.
  await settled();
  requireCurrent();
  const actor = operatorOf(figure.actor);
  const status = incapacity(actor.plain, currentRuleset());
  const name = actor === figure.actor ? trueName(figure) : actor.name;
  if (status) return overrules({ key: "BS.Error.CannotAct", data: { name, status: `BS.Status.${status}` } });
  const problem = takesTime ? phaseProblem(actor) : undefined;
  return problem ? overrules({ key: "BS.Error.PhaseSpent", data: { name, use: problem.key } }) : true;
}
