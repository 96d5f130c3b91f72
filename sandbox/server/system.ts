import { realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Manifest } from "../shared/protocol.ts";

/** Letter case counts on every platform, as it does on the Linux hosts that many tables use. */
export function hasExactly(folder: string, path: string): boolean {
  try {
    return realpathSync.native(join(folder, path)) === join(realpathSync.native(folder), path);
  } catch {
    return false;
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;
  for (const key of ["id", "title", "version"] as const)
    if (typeof manifest[key] !== "string") throw new Error(`system.json needs "${key}" as a string.`);
  const { esmodules = [], styles = [], languages = [], packs = [] } = manifest;
  const paths = [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...[...languages, ...packs].map(({ path }) => path),
  ];
  const missing = paths.find((path) => !hasExactly(folder, path));
  if (missing) throw new Error(`system.json names "${missing}", which is not in ${folder}.`);
  return manifest;
}
