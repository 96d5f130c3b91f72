/** HERO cuts to one decimal before it rounds. The epsilon absorbs binary fractions such as 0.1 × 3. */
function tenths(value: number): number {
  return Math.trunc(value * 10 + Math.sign(value) * 1e-9);
}

/** HERO rounding where a half favors the character by going up: figured values, CV, halved defenses. */
export function roundUp(value: number): number {
  return Math.floor((tenths(value) + 5) / 10);
}

/** HERO rounding where a half favors the character by going down: damage taken, END and point costs. */
export function roundDown(value: number): number {
  return Math.floor((tenths(value) + 4) / 10);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** A record with one entry for each key. */
export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  // Filled at once. A loop is several times faster than `fromEntries`, and this runs for every actor.
  const record = {} as Record<Key, Value>;
  for (const key of keys) record[key] = valueOf(key);
  return record;
}

export function isOneOf<Choice extends string>(choices: readonly Choice[], value: unknown): value is Choice {
  const known: readonly unknown[] = choices;
  return known.includes(value);
}

export function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}
