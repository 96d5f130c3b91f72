import { asData, isData, objectsEqual } from "./objects.ts";
import type { Data } from "./world.ts";

/** A patch is nested. A key is merged, unless it starts with `-=` (delete) or `==` (replace). */
export function readKey(key: string): { name: string; verb: "merge" | "delete" | "replace" } {
  if (key.startsWith("-=")) return { name: key.slice(2), verb: "delete" };
  if (key.startsWith("==")) return { name: key.slice(2), verb: "replace" };
  return { name: key, verb: "merge" };
}

/** The result shares whatever the patch leaves alone. Arrays are replaced whole. */
export function patched(target: Data, patch: Data): Data {
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    const { name, verb } = readKey(key);
    if (verb === "delete") Reflect.deleteProperty(result, name);
    else if (isData(value)) result[name] = patched(verb === "merge" ? asData(result[name]) : {}, value);
    else result[name] = value;
  }
  return result;
}

/** The part of a patch that changed something, with the values that it ended up giving. */
export function effective(patch: Data, before: Data, after: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    const { name, verb } = readKey(key);
    const [old, now] = [before[name], after[name]];
    if (objectsEqual(old, now)) continue;
    if (verb === "delete") result[key] = null;
    else if (verb === "merge" && isData(value) && isData(old) && isData(now))
      result[key] = effective(value, old, now);
    else result[key] = now;
  }
  return result;
}
