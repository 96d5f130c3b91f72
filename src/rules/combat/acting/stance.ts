import type { PlainActor } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import { newCondition, type Condition } from "../../data/condition.ts";
import { stands } from "../../ledger.ts";
import type { Phrase } from "../../refusal.ts";
import { conditionIds, conditionsOf } from "../../statuses.ts";
import { named } from "./modifiers.ts";
import { STANDARD_MANEUVERS } from "./standard.ts";
import type { Stance } from "./types.ts";

/** Counts that mean something only while the stance lasts, and so lapse with it. */
const TALLIES = ["strengthEnd", "blocks", "failedBlocks", "gripChanged"] as const;
type Tally = (typeof TALLIES)[number];

function keyOf(tally: Tally): string {
  return `phase-${tally}`;
}

export function stanceOf(actor: PlainActor): Condition | undefined {
  return conditionsOf(actor, "stance").at(-1);
}

export function stanceName(actor: PlainActor): Phrase | null {
  const id = stanceOf(actor)?.subject;
  if (id === undefined) return null;
  const learned = actor.maneuvers.find((maneuver) => maneuver.id === id);
  if (learned) return named(learned.name);
  const known = Object.hasOwn(STANDARD_MANEUVERS, id) || id === "recovery";
  return { key: `BS.Maneuver.Name.${known ? id : "unknown"}` };
}

export function tallyOf(actor: PlainActor, tally: Tally): number {
  const stance = stanceOf(actor);
  // A Recovery takes its stance without clearing the tallies, which are then an earlier Phase's.
  return stance && stance.subject !== "recovery" ? (actor.system.used[keyOf(tally)] ?? 0) : 0;
}

/** Whether the actor's stance is still the one that this operation gave it. */
export function stanceCameFrom(actor: PlainActor, receiptId: string): boolean {
  const latest = actor.system.receipts.findLast(
    ({ serial, added }) => stands(serial) && added.some(({ kind }) => kind === "stance"),
  );
  return stanceOf(actor) !== undefined && latest?.id === receiptId;
}

/** Ends a grabber's half DCV, or begins it after a miss. It leaves the stance itself alone, so that taking back the attack still removes that. */
export function changeGrip(): Change {
  return { used: { [keyOf("gripChanged")]: 1 } };
}

/** Replaces the stance, adds to this Phase's tallies, and clears what earlier Phases left in them. */
export function takeStance(
  actor: PlainActor,
  stance: Stance,
  counts: Partial<Record<Tally, number>>,
): Change {
  const differences = TALLIES.map((tally): [string, number] => {
    const key = keyOf(tally);
    // A grip belongs to one grab, not to the whole Phase.
    const kept = tally === "gripChanged" ? 0 : tallyOf(actor, tally);
    return [key, kept + (counts[tally] ?? 0) - (actor.system.used[key] ?? 0)];
  });
  const fields = { subject: stance.maneuver, amount: stance.dcv, extra: stance.halvesDcv ? 1 : 0 };
  return {
    add: [newCondition("stance", fields)],
    remove: conditionIds(actor, "stance"),
    used: Object.fromEntries(differences.filter(([, difference]) => difference !== 0)),
  };
}
