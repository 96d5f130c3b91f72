// What the tracker and the screen both say and offer.
import { abortProblem, abortSeat, controls, step, takeBackAbort } from "../../actions/combat/requests.ts";
import type { Seat } from "../../models/combat.ts";
import { mayObserve } from "../../platform/figures.ts";
import { guarded, t } from "../../platform/i18n.ts";
import { currentPhase } from "../../rules/combat/time/chart.ts";
import { isActing } from "../../rules/combat/time/holding.ts";
import { segmentAt, turnAt } from "../../rules/combat/time/phases.ts";
import { isOneOf, keysOf } from "../../rules/numbers.ts";
import { openRest, openScreen } from "./open.ts";

const COMMANDS = {
  start: ({ combat }) => step(combat, { kind: "start" }),
  next: ({ combat }) => step(combat, { kind: "phase" }),
  back: ({ combat }) => step(combat, { kind: "back", by: "phase" }),
  hold: ({ combat }) => step(combat, { kind: "hold" }),
  release: ({ combat, id }) => step(combat, { kind: "release", id }),
  abort: (seat) => abortSeat(seat),
  unabort: takeBackAbort,
} satisfies Record<string, (seat: Seat) => Promise<unknown>>;

export type Command = keyof typeof COMMANDS | "screen" | "rest";

/** Runs the command of the button that was clicked, and says whether there was one. */
export function runCommand(event: Event, combat: Combat.Stored | null | undefined): boolean {
  const button = (event.target as Element).closest<HTMLElement>("[data-command]");
  if (!button) return false;
  const { command } = button.dataset;
  const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
  void guarded(async () => {
    if (command === "screen") await openScreen();
    else if (command === "rest") await openRest();
    else if (combat && isOneOf(keysOf(COMMANDS), command)) await COMMANDS[command]({ combat, id });
  });
  return true;
}

export function isShown({ hidden, actor }: Combatant.Implementation): boolean {
  return !hidden || game.user.isGM || (actor !== null && mayObserve(actor));
}

export function clockText({ fight: { chart } }: Combat.Stored): string {
  const { clock } = chart;
  return clock > 0
    ? t("BS.Combat.Clock", { turn: turnAt(clock), segment: segmentAt(clock) })
    : t("BS.Combat.NotStarted");
}

/** Says so when the current Phase is not an ordinary one. */
export function phaseNote(combat: Combat.Stored): string {
  const { chart } = combat.fight;
  const phase = currentPhase(chart);
  if (chart.clock === 0) return "";
  if (!phase || !combat.combatant) return t("BS.Combat.NobodyActs");
  return phase.use !== "act" && isShown(combat.combatant) ? t(`BS.Combat.Use.${phase.use}`) : "";
}

export interface Standing {
  /** Shown to those who have no button that says it. */
  mark: "holding" | "aborted" | null;
  command: Command | null;
}

/** Whether a combatant is holding or has Aborted, and the one thing that this user can do about it. */
export function standingOf(combat: Combat.Stored, combatant: Combatant.Implementation): Standing {
  const { chart } = combat.fight;
  const id = combatant.id ?? "";
  const mine = chart.clock > 0 && controls(combatant);
  if (chart.holding.includes(id))
    return mine ? { mark: null, command: "release" } : { mark: "holding", command: null };
  if (chart.aborted.includes(id))
    return game.user.isGM ? { mark: null, command: "unabort" } : { mark: "aborted", command: null };
  if (!mine) return { mark: null, command: null };
  if (isActing(chart, id)) return { mark: null, command: "hold" };
  const mayAbort = !chart.defending.includes(id) && !abortProblem({ combat, id });
  return { mark: null, command: mayAbort ? "abort" : null };
}
