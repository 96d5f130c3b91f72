// The writer's side of a step. Going forward writes the actors side by side, then the card, then the combat.
// Receipts and cards are named after the moment in the fight, so a step that was cut short is safe to repeat.
import { participantOf } from "../../models/combat.ts";
import type { RecoveryRow } from "../../models/recovery-message.ts";
import { rollD6 } from "../../platform/dice.ts";
import { findFigure } from "../../platform/figures.ts";
import { currentRuleset, setting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { burnDiceFor } from "../../rules/combat/acting/cost.ts";
import { backward, forward, type Fight, type Past } from "../../rules/combat/time/history.ts";
import { upkeepOf } from "../../rules/combat/time/phase-start.ts";
import { segmentAt, turnAt } from "../../rules/combat/time/phases.ts";
import { planStep, undergo, type Move, type Step, type StepRules } from "../../rules/combat/time/step.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { undoChange } from "../../rules/ledger.ts";
import { sum } from "../../rules/numbers.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { revert } from "../ledger.ts";
import { commitCourse, deleteSummaries, hasUndergone, postSummary, rowFor } from "./summary.ts";

export async function stepForward(combat: Combat.Stored, move: Move): Promise<void> {
  const { fight } = combat;
  const rules = { ruleset: currentRuleset(), now: game.time.worldTime };
  const participants = combat.combatants.map((combatant) => {
    const { id, actor, defeated } = participantOf(combatant);
    const unfinished = [leavingId(combat), ...(fight.chart.done.includes(id) ? [] : [phaseId(combat, id)])];
    return { id, defeated, actor: actor && unfinished.reduce<PlainActor>(undoChange, actor) };
  });
  const step = planStep(fight.chart, move, participants, rules);
  const operation =
    step.chart.clock === fight.chart.clock
      ? phaseId(combat, step.begins?.id ?? "", move.kind === "release")
      : leavingId(combat);

  const affected = affectedBy(combat, step);
  const rows = await Promise.all(affected.map((combatant) => applyStep(combatant, operation, step, rules)));
  const told = rows.filter(({ entries }) => entries.length > 0);
  if (step.endsTurn || told.length > 0)
    await postSummary(operation, titleOf(fight, step), step.endsTurn ? rows : told);

  // Another GM took the step while this one was cut off.
  if (combat.fight.serial !== fight.serial) return;
  const actors = affected.flatMap(({ actor }) => (hasUndergone(actor, operation) ? [actor.uuid] : []));
  await store(combat, forward(fight, step.chart, { seconds: step.seconds, operation, actors }), step.seconds);
}

export async function stepBack(combat: Combat.Stored, by: "phase" | "turn"): Promise<void> {
  const { fight, undone } = backward(combat.fight, combat.past, by);
  if (undone.length === 0) throw new Refusal("BS.Combat.Refused.NoEarlier");
  // A step forward that was cut short goes too.
  const operations = [...undone.map(({ operation }) => operation), leavingId(combat)];
  const uuids = new Set([
    ...undone.flatMap(({ actors }) => actors),
    ...combat.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []),
  ]);
  const actors = [...uuids].flatMap((uuid) => findFigure(uuid)?.actor ?? []);
  // The combat goes first here: a receipt left standing is counted by the next step forward, but one undone too soon is lost.
  await store(combat, { fight }, 0 - sum(undone.map(({ seconds }) => seconds)));
  await Promise.all([...actors.map((actor) => revert(actor, ...operations)), deleteSummaries(operations)]);
}

/** One update holds the chart, Foundry's own place in the fight, and the world's clock. */
export async function store(
  combat: Combat.Stored,
  state: { fight: Fight; past?: Past },
  seconds = 0,
): Promise<void> {
  const { chart, serial, depth } = state.fight;
  const place = { round: turnAt(chart.clock), turn: combat.turnIn(chart) };
  const options = { turnEvents: false, worldTime: { delta: seconds } };
  if (serial !== combat.fight.serial) announce(combat, place, depth > combat.fight.depth ? 1 : -1, seconds);
  await combat.update({ ...place, flags: { [SYSTEM_ID]: foundry.utils.deepClone(state) } }, options);
  if (combat.fight.serial !== serial) throw new Refusal("BS.Error.WriteRefused");
}

/** Modules listen for the hooks that Foundry's own steps call. */
function announce(
  combat: Combat.Stored,
  place: { round: number; turn: number | null },
  direction: 1 | -1,
  delta: number,
): void {
  const data = { round: place.round, turn: place.turn ?? 0 };
  const options = { direction, advanceTime: delta, worldTime: { delta } };
  if (combat.round === 0) Hooks.callAll("combatStart", combat, data);
  else Hooks.callAll(place.round === combat.round ? "combatTurn" : "combatRound", combat, data, options);
}

function leavingId({ id, fight }: Combat.Stored): string {
  return `${id}-${fight.chart.clock}-end`;
}

function phaseId({ id, fight }: Combat.Stored, combatantId: string, held = false): string {
  return `${id}-${fight.chart.clock}-${held ? "held" : "phase"}-${combatantId}`;
}

interface Affected {
  id: string | null;
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
  hidden: boolean;
}

/** One for each actor, however many tokens it has. */
function affectedBy(combat: Combat.Stored, { seconds, begins }: Step): Affected[] {
  const found = new Map<string, Affected>();
  for (const { id, actor, token, hidden } of combat.turns) {
    if (actor && (id === begins?.id || (seconds > 0 && !found.has(actor.uuid))))
      found.set(actor.uuid, { id, actor, token, hidden });
  }
  return [...found.values()];
}

async function applyStep(
  affected: Affected,
  operation: string,
  step: Step,
  rules: StepRules,
): Promise<RecoveryRow> {
  const { id, actor, hidden } = affected;
  const own = { ...step, begins: step.begins?.id === id ? step.begins : undefined };
  const before = undoChange(actor.plain, operation);
  const upkeep = own.begins && setting("endurance") ? upkeepOf(before, own.begins.use) : 0;
  const dice = upkeep > 0 ? burnDiceFor(undergo(before, own, rules, null).actor, upkeep) : 0;
  const faces = upkeep > 0 ? (await rollD6(dice, { unseen: true })).faces : null;
  const entries = await commitCourse(actor, { id: operation, kind: "time", label: "" }, (current) =>
    undergo(current, own, rules, faces),
  );
  return rowFor(affected, entries, hidden);
}

function titleOf({ chart }: Fight, step: Step): Phrase {
  return step.endsTurn
    ? { key: "BS.Combat.TurnEnd", data: { turn: turnAt(chart.clock) } }
    : {
        key: "BS.Combat.Clock",
        data: { turn: turnAt(step.chart.clock), segment: segmentAt(step.chart.clock) },
      };
}
