import type { CharacterData, PlainActor, VehicleData } from "../../rules/data/actor.ts";
import type { ActorData } from "../types.ts";
import { fingerprint, paragraphsOf, recordFor, type ImportRecord } from "./record.ts";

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
