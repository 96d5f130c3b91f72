import { isData } from "../../../shared/objects.ts";
import { readKey } from "../../../shared/patch.ts";
import type { Data } from "../../../shared/world.ts";
import { welcome } from "../connection.ts";
import { expandObject } from "../utils.ts";
import { reportError } from "../work.ts";

/** v14's `_del`. */
export class ForcedDeletion {
  readonly value = null;
}

/** What v14's `_replace` makes. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function rekey(data: Data, change: (key: string, value: unknown) => [string, unknown]): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => change(key, value)));
}

/** Either generation's way to write changes, as a patch. */
export function toPatch(changes: object): Data {
  const convert = (data: Data): Data =>
    rekey(data, (key, value) => {
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, expandObject({ value: value.value }).value];
      const { verb } = readKey(key);
      if (verb === "delete" && value !== null) throw new Error(`The value of "${key}" must be null.`);
      if (verb !== "merge" && welcome.generation >= 14) reportError(`"${key}" is deprecated on v14.`);
      return [key, isData(value) ? convert(value) : value];
    });
  return convert(expandObject(changes));
}

/** A patch as this generation shows changes to a system. */
export function toChanges(patch: Data): Data {
  if (welcome.generation < 14) return patch;
  return rekey(patch, (key, value) => {
    const { name, verb } = readKey(key);
    if (verb === "merge") return [name, isData(value) ? toChanges(value) : value];
    return [name, verb === "delete" ? new ForcedDeletion() : new ForcedReplacement(value)];
  });
}
