import { Refusal } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import { currentPhase, nextPhase, without, type Chart, type Phase, type Roster } from "./chart.ts";
import type { Fighter } from "./fighter.ts";

export function isFree(phase: Phase | undefined): boolean {
  return phase?.use === "act" || phase?.use === "held";
}

/** Whether it is this combatant's Phase, and theirs to spend. */
export function isActing(chart: Chart, id: string): boolean {
  const phase = currentPhase(chart);
  return phase?.id === id && isFree(phase);
}

/** Keeps the current Phase for later, and moves on. */
export function hold(chart: Chart, roster: Roster, ruleset: Ruleset): Chart {
  const phase = currentPhase(chart);
  if (!phase || !isFree(phase)) throw new Refusal("BS.Combat.Refused.NothingToHold");
  return nextPhase({ ...chart, holding: [...chart.holding, phase.id] }, roster, ruleset);
}

/** Takes a held Phase now. The current Phase resumes after it. */
export function release(chart: Chart, { id, state }: Fighter): Chart {
  if (!chart.holding.includes(id) || state === "out" || state === "dazed")
    throw new Refusal("BS.Combat.Refused.NotHolding");
  const phase: Phase = { id, use: state === "stunned" ? "unstun" : "held" };
  return { ...spendHeld(chart, id), open: [...chart.open, phase] };
}

/** Why a combatant may not Abort now, if there is a reason. */
export function abortDenial(chart: Chart, { id, state }: Fighter): "unable" | "again" | "acted" | undefined {
  if (state !== "ready") return "unable";
  if (chart.holding.includes(id) || chart.defending.includes(id) || isActing(chart, id)) return undefined;
  if (chart.aborted.includes(id)) return "again";
  return chart.done.includes(id) ? "acted" : undefined;
}

/** Gives up the held Phase, or else the next one. In one's own Phase there is nothing to give up. */
export function abort(chart: Chart, id: string): Chart {
  if (isActing(chart, id) || chart.defending.includes(id)) return chart;
  const paid = chart.holding.includes(id)
    ? spendHeld(chart, id)
    : { ...chart, aborted: [...without(chart.aborted, id), id] };
  return { ...paid, defending: [...chart.defending, id] };
}

export function cancelAbort(chart: Chart, id: string): Chart {
  return { ...chart, aborted: without(chart.aborted, id), defending: without(chart.defending, id) };
}

function spendHeld(chart: Chart, id: string): Chart {
  return { ...chart, holding: without(chart.holding, id), done: [...without(chart.done, id), id] };
}
