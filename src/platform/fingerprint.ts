import { digestOf } from "../rules/digest.ts";
import { everyActor } from "./figures.ts";

interface Stamped {
  id: string | null;
  _stats: { modifiedTime?: number | null };
}

function stamps(documents: Iterable<Stamped>): Record<string, unknown> {
  return Object.fromEntries(Array.from(documents, ({ id, _stats }) => [id ?? "", _stats.modifiedTime]));
}

/** Tabs that loaded at different times hold the same keys in different orders. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function byUuid<Document extends { uuid: string }>(
  documents: Iterable<Document>,
  read: (document: Document) => unknown[],
): Record<string, unknown[]> {
  return Object.fromEntries(Array.from(documents, (document) => [document.uuid, read(document)]));
}

/**
 * The same on any two tabs that hold the same state of play. What the writer changes counts by its content,
 * since a tab that missed one update and heard the next has the right stamp.
 */
export function fingerprint(): string {
  const play = [
    byUuid(everyActor(), ({ _source, items, statuses }) => [
      _source.system,
      stamps(items),
      [...statuses].sort(),
    ]),
    byUuid(game.items, (item) => [item.isType("chase") ? item._source.system : item._stats.modifiedTime]),
    byUuid(game.combats, ({ flags, combatants }) => [flags, stamps(combatants)]),
    stamps(game.messages),
    game.time.worldTime,
  ];
  return digestOf(JSON.stringify(play, sortKeys));
}
