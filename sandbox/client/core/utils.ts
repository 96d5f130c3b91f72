import { deepClone, isData, isNewerVersion, objectsEqual, randomID } from "../../shared/objects.ts";
import { effective, patched, readKey } from "../../shared/patch.ts";
import type { Data } from "../../shared/world.ts";
import { Collection } from "./collection.ts";
import { strict } from "./strict.ts";

export function getProperty(object: unknown, path: string): unknown {
  if (isData(object) && path in object) return object[path];
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (["__proto__", "constructor", "prototype"].includes(key)) return;
  if (rest.length === 0) {
    Reflect.set(object, key, value);
    return;
  }
  const inner: unknown = Reflect.get(object, key) ?? {};
  if (typeof inner !== "object" || inner === null) throw new Error(`"${key}" is both a value and a parent.`);
  Reflect.set(object, key, inner);
  setProperty(inner, rest.join("."), value);
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  return isData(value) ? expandObject(value) : value;
}

/** A deep copy, with dotted keys as nested objects. */
export function expandObject(flat: object): Data {
  const nested: Data = {};
  for (const [path, value] of Object.entries(flat)) setProperty(nested, path, expand(value));
  return nested;
}

export function flattenObject(nested: object): Data {
  const entries = Object.entries(nested).flatMap(([key, value]: [string, unknown]) =>
    isData(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf] as const)
      : [[key, value] as const],
  );
  return Object.fromEntries(entries);
}

interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

export function mergeObject<T extends object>(
  original: T,
  other: object = {},
  options: MergeOptions = {},
): T {
  const {
    inplace = true,
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
  } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const { name, verb } = options.performDeletions ? readKey(key) : { name: key, verb: "merge" };
    const old: unknown = Reflect.get(target, name);
    if (verb === "delete") Reflect.deleteProperty(target, name);
    else if (verb === "merge" && recursive && isData(old) && isData(value))
      mergeObject(old, value, { ...options, inplace: true, insertKeys: insertValues });
    else if (name in target ? overwrite : insertKeys) Reflect.set(target, name, value);
  }
  return target;
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isData(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function debounce<Args extends unknown[]>(
  callback: (...args: Args) => unknown,
  delay: number,
): (...args: Args) => void {
  let timer: number | undefined;
  return (...args: Args): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => callback(...args), delay);
  };
}

export const utils = strict("foundry.utils", {
  Collection,
  debounce,
  debouncedReload: debounce(() => {
    location.reload();
  }, 250),
  deepClone,
  diffObject: (original: Data, other: Data): Data => effective(other, original, patched(original, other)),
  duplicate: <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T,
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  getRoute: (path: string): string => `/${path.replace(/^\/+/, "")}`,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  isEmpty,
  isNewerVersion,
  mergeObject,
  objectsEqual,
  randomID,
  readTextFromFile: (file: File): Promise<string> => file.text(),
  setProperty,
});
