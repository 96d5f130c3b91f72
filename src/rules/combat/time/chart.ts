import type { Ruleset } from "../../rulesets.ts";
import { byOrder, type Fighter } from "./fighter.ts";
import { SEGMENTS_PER_TURN, segmentAt, turnEnd } from "./phases.ts";

/** What a Phase goes on. Only `act` and `held` leave the combatant free to act. */
export type PhaseUse = "act" | "held" | "aborted" | "unstun" | "stillStunned" | "recover";

export interface Phase {
  id: string;
  use: PhaseUse;
}

/**
 * Where a fight stands. It records who has had a Phase rather than a place in a list,
 * so combatants may join, leave or change SPD and DEX at any moment.
 */
export interface Chart {
  clock: number;
  /** The current Phase is the last. Any before it were interrupted by a held Phase, and will resume. */
  open: Phase[];
  /** Who has had a Phase in this Segment. */
  done: string[];
  holding: string[];
  /** Who has given up their next Phase. */
  aborted: string[];
  /** Who has Aborted in this Segment, and may go on defending at no further cost. */
  defending: string[];
  /** Who began this Segment unable to act, and with what STUN. */
  down: Pick<Fighter, "id" | "stun">[];
}

/** The combatants as they will be in a Segment, after whatever happens to them on the way there. */
export type Roster = (clock: number) => Fighter[];

export const UNSTARTED: Chart = {
  clock: 0,
  open: [],
  done: [],
  holding: [],
  aborted: [],
  defending: [],
  down: [],
};

export function currentPhase(chart: Chart): Phase | undefined {
  return chart.open.at(-1);
}

/** A fight opens on Segment 12, even if nobody acts in it. */
export function start(roster: Roster, ruleset: Ruleset): Chart {
  const opening = enter(UNSTARTED, SEGMENTS_PER_TURN, roster(SEGMENTS_PER_TURN));
  return seek(opening, roster, ruleset, SEGMENTS_PER_TURN);
}

/** Ends the current Phase. If nobody has another, it stops at the next Turn's Segment 12. */
export function nextPhase(chart: Chart, roster: Roster, ruleset: Ruleset): Chart {
  const present = new Set(roster(chart.clock).map(({ id }) => id));
  const open = chart.open.slice(0, -1).filter(({ id }) => present.has(id));
  if (open.length > 0) return { ...chart, open };
  return seek({ ...chart, open }, roster, ruleset, turnEnd(chart.clock) + SEGMENTS_PER_TURN);
}

/** Passes over the rest of the Turn. */
export function nextTurn(chart: Chart, roster: Roster, ruleset: Ruleset): Chart {
  const last = turnEnd(chart.clock);
  let at = chart;
  while (at.clock <= last) at = nextSegment(at, roster);
  return seek(at, roster, ruleset, last + SEGMENTS_PER_TURN);
}

export function without(ids: string[], id: string): string[] {
  return ids.filter((other) => other !== id);
}

function seek(from: Chart, roster: Roster, ruleset: Ruleset, last: number): Chart {
  for (let chart = from; ; chart = nextSegment(chart, roster)) {
    const next = waiting(chart, roster(chart.clock))
      .filter((fighter) => hasUseForPhase(chart, fighter))
      .sort(byOrder)[0];
    if (next) return begin(chart, next, ruleset);
    if (chart.clock >= last) return chart;
  }
}

function waiting({ clock, done }: Chart, fighters: Fighter[]): Fighter[] {
  const finished = new Set(done);
  return fighters.filter(({ id, phases }) => phases.includes(segmentAt(clock)) && !finished.has(id));
}

/** There is no Recovery in the Segment of a knockout. */
function hasUseForPhase(chart: Chart, { id, state }: Fighter): boolean {
  if (state === "dazed") return chart.down.some((fallen) => fallen.id === id && fallen.stun <= 0);
  return state !== "out";
}

function begin(chart: Chart, fighter: Fighter, ruleset: Ruleset): Chart {
  const { id } = fighter;
  return {
    ...chart,
    open: [{ id, use: useOf(chart, fighter, ruleset) }],
    done: [...chart.done, id],
    holding: without(chart.holding, id),
    aborted: without(chart.aborted, id),
  };
}

function useOf(chart: Chart, { id, state, stun }: Fighter, ruleset: Ruleset): PhaseUse {
  if (state === "dazed") return "recover";
  if (chart.aborted.includes(id)) return "aborted";
  if (state !== "stunned") return "act";
  const hurtAgain = chart.down.some((fallen) => fallen.id === id && stun < fallen.stun);
  return ruleset.edition === "6e" && hurtAgain ? "stillStunned" : "unstun";
}

function nextSegment(chart: Chart, roster: Roster): Chart {
  // A Phase that was passed over still pays for an Abort.
  const passed = new Set(waiting(chart, roster(chart.clock)).map(({ id }) => id));
  const aborted = chart.aborted.filter((id) => !passed.has(id));
  return enter({ ...chart, aborted }, chart.clock + 1, roster(chart.clock + 1));
}

function enter(chart: Chart, clock: number, fighters: Fighter[]): Chart {
  const holders = new Set(chart.holding);
  const mayHold = ({ phases, state }: Fighter): boolean =>
    !phases.includes(segmentAt(clock)) && (state === "ready" || state === "stunned");
  return {
    clock,
    open: [],
    done: [],
    holding: fighters.filter((fighter) => holders.has(fighter.id) && mayHold(fighter)).map(({ id }) => id),
    aborted: chart.aborted,
    defending: [],
    down: fighters.filter(({ state }) => state !== "ready").map(({ id, stun }) => ({ id, stun })),
  };
}
