import type { RecoveryRow } from "../../models/recovery-message.ts";
import { postCard } from "../../platform/chat.ts";
import { findFigure, mayObserve, trueName, uuidOf, type Figure } from "../../platform/figures.ts";
import { writeInTurn } from "../../platform/writer.ts";
import { isPublic, type Course, type Entry } from "../../rules/combat/time/course.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { receiptFor, stands, undoChange, type Operation } from "../../rules/ledger.ts";
import type { Phrase } from "../../rules/refusal.ts";
import { commit } from "../ledger.ts";

/**
 * Takes an actor through a course once, and gives what there is to report. An interrupted job may
 * have stored it already; the report is then worked out from the actor as it was before.
 */
export async function commitCourse(
  actor: Actor.Implementation,
  operation: Operation,
  plan: (current: PlainActor) => Course,
): Promise<Entry[]> {
  let entries: Entry[] | undefined;
  await commit(actor, operation, (current) => {
    const course = plan(current);
    ({ entries } = course);
    return course.change;
  });
  return entries ?? plan(undoChange(actor.plain, operation.id)).entries;
}

export function hasUndergone(actor: Actor.Implementation, operation: string): boolean {
  return stands(receiptFor(actor.plain, operation)?.serial ?? 0);
}

export function rowFor(figure: Figure, entries: Entry[], hidden = false): RecoveryRow {
  return {
    uuid: uuidOf(figure),
    name: trueName(figure),
    hidden: hidden || figure.token?.hidden === true,
    entries,
  };
}

function summariesOf(operations: string[]): ChatMessage.Stored[] {
  return game.messages.filter(
    ({ type, system }) =>
      type === "recovery" && "operation" in system && operations.includes(system.operation),
  );
}

/** Posts an operation's card, unless it is there already. */
export async function postSummary(operation: string, title: Phrase, rows: RecoveryRow[]): Promise<void> {
  const told = rows.filter(({ entries }) => entries.length > 0);
  const audience = rows.length === 0 || rows.some(concernsPlayers) ? "everyone" : "gms";
  await writeInTurn(operation, async () => {
    if (summariesOf([operation]).length === 0)
      await postCard("recovery", { operation, title, rows: told }, { audience });
  });
}

function concernsPlayers({ uuid, hidden, entries }: RecoveryRow): boolean {
  if (!hidden && entries.some(isPublic)) return true;
  const actor = findFigure(uuid)?.actor;
  return actor !== undefined && game.users.some((user) => !user.isGM && mayObserve(actor, user));
}

export async function deleteSummaries(operations: string[]): Promise<void> {
  const ids = summariesOf(operations).map(({ id }) => id);
  if (ids.length > 0) await ChatMessage.deleteDocuments(ids);
}
