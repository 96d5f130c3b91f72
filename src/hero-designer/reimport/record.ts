import { digestOf } from "../../rules/digest.ts";
import type { ActorData, ItemData } from "../types.ts";

/** What an actor remembers of its last import, to tell what the file changed from what play changed. */
export interface ImportRecord {
  /** The character's name in the file. */
  name: string;
  items: { key: string; print: string }[];
  /** A fingerprint of each paragraph of the notes. */
  notes: string[];
  /** A fingerprint of the characteristics and the like. */
  figures: string;
}

export const NO_RECORD: ImportRecord = { name: "", items: [], notes: [], figures: "" };

export function fingerprint(value: unknown): string {
  return digestOf(value).slice(0, 12);
}

export function itemPrint({ name, system }: ItemData): string {
  return fingerprint([name, system]);
}

export function paragraphsOf(notes: string): string[] {
  return notes.split(/\n{2,}/).filter(Boolean);
}

export function recordFor({ name, system, items }: ActorData): ImportRecord {
  return {
    name,
    items: items.map((item) => ({ key: item.system.importKey, print: itemPrint(item) })),
    notes: paragraphsOf(system.notes).map(fingerprint),
    figures: fingerprint({ ...system, notes: "" }),
  };
}

/** Two files hold one character if they share its name and an entry's id. A name alone may be any "Guard". */
export function isSameCharacter(earlier: ImportRecord, later: ImportRecord): boolean {
  if (earlier.name !== later.name) return false;
  const keys = new Set(earlier.items.map(({ key }) => key));
  if (keys.size === 0 || later.items.length === 0) return earlier.figures === later.figures;
  return later.items.some(({ key }) => keys.has(key));
}
