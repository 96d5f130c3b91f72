import { fade } from "../../damage/fade.ts";
import type { PlainActor } from "../../data/actor.ts";
import { Refusal } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import { currentPhase, nextPhase, nextTurn, start, type Chart, type Phase, type Roster } from "./chart.ts";
import { follow, foresee, type Course, type Stage } from "./course.ts";
import { fighterOf, type Fighter } from "./fighter.ts";
import { hold, release } from "./holding.ts";
import { payUpkeep, PHASE_START } from "./phase-start.ts";
import { turnAt } from "./phases.ts";
import { postSegment12 } from "./turn-end.ts";

export interface Participant {
  id: string;
  actor: PlainActor | null;
  /** Taken out of the fight by the GM. */
  defeated: boolean;
}

export type Move = { kind: "start" | "phase" | "turn" | "hold" } | { kind: "release"; id: string };

export interface StepRules {
  ruleset: Ruleset;
  /** The world time before the step. */
  now: number;
}

/** The time that a step takes. */
export interface Lapse {
  seconds: number;
  endsTurn: boolean;
}

export interface Step extends Lapse {
  chart: Chart;
  /** Absent when an interrupted Phase resumes, or nobody acts. */
  begins: Phase | undefined;
}

export function planStep(from: Chart, move: Move, participants: Participant[], rules: StepRules): Step {
  const chart = chartAfter(from, move, rosterOf(from, participants, rules), rules.ruleset);
  const phase = currentPhase(chart);
  return {
    chart,
    ...lapseTo(from, chart.clock),
    begins: phase && !from.open.includes(phase) ? phase : undefined,
  };
}

/** What a step does to one actor. `begins` is its own Phase, if that is the one beginning. */
export function undergo(
  actor: PlainActor,
  step: Lapse & Pick<Step, "begins">,
  rules: StepRules,
  /** Null when END is not tracked. */
  burnFaces: number[] | null,
): Course {
  const { begins, endsTurn, seconds } = step;
  const stages: Stage[] = endsTurn ? postSegment12(rules.ruleset) : [];
  stages.push(...fading(rules.now, seconds));
  if (begins) stages.push(...PHASE_START[begins.use]);
  if (begins && burnFaces) stages.push((paying) => payUpkeep(paying, begins.use, burnFaces));
  return follow(actor, stages);
}

export function fighterFor({ id, actor, defeated }: Participant, ruleset: Ruleset): Fighter {
  const fighter = fighterOf(id, actor, ruleset);
  return defeated ? { ...fighter, state: "out" } : fighter;
}

function chartAfter(chart: Chart, move: Move, roster: Roster, ruleset: Ruleset): Chart {
  if (chart.clock === 0) return start(roster, ruleset);
  switch (move.kind) {
    case "start":
      throw new Refusal("BS.Combat.Refused.Started");
    case "phase":
      return nextPhase(chart, roster, ruleset);
    case "turn":
      return nextTurn(chart, roster, ruleset);
    case "hold":
      return hold(chart, roster, ruleset);
    case "release":
      return release(
        chart,
        roster(chart.clock).find(({ id }) => id === move.id) ?? fighterOf(move.id, null, ruleset),
      );
  }
}

function lapseTo({ clock: from }: Chart, to: number): Lapse {
  return from === 0
    ? { seconds: 0, endsTurn: false }
    : { seconds: to - from, endsTurn: turnAt(to) > turnAt(from) };
}

/** Looks ahead, since a Recovery or a fading Drain can decide who acts next. */
function rosterOf(from: Chart, participants: Participant[], { ruleset, now }: StepRules): Roster {
  const withEach = (group: Participant[], stages: Stage[]): Participant[] =>
    group.map((member) => ({ ...member, actor: member.actor && foresee(member.actor, stages) }));
  let recovered: Participant[] | undefined;
  return (clock) => {
    const { seconds, endsTurn } = lapseTo(from, clock);
    const group = endsTurn ? (recovered ??= withEach(participants, postSegment12(ruleset))) : participants;
    return withEach(group, fading(now, seconds)).map((member) => fighterFor(member, ruleset));
  };
}

function fading(now: number, seconds: number): Stage[] {
  return seconds > 0 ? [(actor) => ({ change: fade(actor, now + seconds) })] : [];
}
