import type { Data } from "./world.ts";

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function mapValues<T, U>(
  object: Record<string, T>,
  map: (value: T, key: string) => U,
): Record<string, U> {
  const mapped: Record<string, U> = {};
  for (const key of Object.keys(object)) mapped[key] = map(object[key] as T, key);
  return mapped;
}

/** Copies plain objects and arrays; instances of classes are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isData(value) ? (mapValues(value, deepClone) as T) : value;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((value, index) => objectsEqual(value, b[index]));
  if (!isData(a) || !isData(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => objectsEqual(a[key], b[key]));
}

/** Gives `target` the contents of `contents`, for objects that others hold on to. */
export function refill(target: Data, contents: Data): void {
  for (const key of Object.keys(target)) if (!(key in contents)) Reflect.deleteProperty(target, key);
  Object.assign(target, contents);
}

const ID_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_LETTERS.charAt(Math.random() * ID_LETTERS.length)).join("");
}

export const isId = (value: unknown): value is string =>
  typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}
