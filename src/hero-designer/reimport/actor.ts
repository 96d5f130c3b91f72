import type { CharacterData, PlainActor, StoredPool, VehicleData } from "../../rules/data/actor.ts";
import { poolsOf } from "../../rules/pools.ts";
import type { ActorData } from "../types.ts";
import { fingerprint, paragraphsOf, recordFor, type ImportRecord } from "./record.ts";

type Pools = Partial<Record<"body" | "stun" | "end", StoredPool>>;
export type Figures =
  | Pick<CharacterData, "edition" | "characteristics" | "automaton" | "strPerEnd">
  | Pick<VehicleData, "characteristics" | "otherFigures" | "maneuverability" | "armor" | "structurePoints">;

/** The part of an actor's data that a file decides. */
export function figuresOf(actor: ActorData | PlainActor): Figures {
  if (actor.type === "character") {
    const { edition, characteristics, automaton, strPerEnd } = actor.system;
    return { edition, characteristics, automaton, strPerEnd };
  }
  const { characteristics, otherFigures, maneuverability, armor, structurePoints } = actor.system;
  return { characteristics, otherFigures, maneuverability, armor, structurePoints };
}

/** A vehicle's chase figures are only an estimate, so the GM's own stand until the file's figures change. */
export function mergeFigures(current: PlainActor, incoming: ActorData, record: ImportRecord): Figures {
  return figuresOf(
    current.type === "vehicle" && record.figures === recordFor(incoming).figures ? current : incoming,
  );
}

/** The file's notes, then the paragraphs that were written in play. */
export function mergeNotes(current: string, incoming: string, record: ImportRecord): string {
  const known = new Set([...record.notes, ...paragraphsOf(incoming).map(fingerprint)]);
  const added = paragraphsOf(current).filter((paragraph) => !known.has(fingerprint(paragraph)));
  return [incoming, ...added].filter(Boolean).join("\n\n");
}

/** The pools that must move with their maximums for the damage taken to stay the same. */
export function keepWounds(before: PlainActor, after: PlainActor): Pools {
  const [was, is] = [poolsOf(before), poolsOf(after)];
  const pools: Pools = {};
  for (const name of ["body", "stun", "end"] as const) {
    const gain = is[name].max - was[name].max;
    const stored =
      after.type === "character"
        ? after.system[name].value
        : name === "body"
          ? after.system.body.value
          : null;
    const floor = name === "end" || after.type === "vehicle" ? 0 : -Infinity;
    if (gain !== 0 && stored !== null) pools[name] = { value: Math.max(floor, stored + gain) };
  }
  return pools;
}
