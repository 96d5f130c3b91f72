import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { sum } from "../../src/rules/numbers.ts";
import type { OpenTable } from "./worlds.ts";

export const MOST_STARTUP_KB = 120;

/** The scripts, styles and templates that a GM's browser fetches before any click, each gzipped by itself. */
export async function measureStartup(open: OpenTable): Promise<{ files: number; kilobytes: number }> {
  const table = await open({ world: demoWorld() });
  const gm = await table.join("GM");
  const fetched = await gm.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  await table.leave(gm);
  const files = new Set(
    fetched.flatMap((url) => /\/systems\/body-stun\/(.+\.(?:mjs|css|hbs))$/.exec(url)?.[1] ?? []),
  );
  const bytes = sum([...files].map((file) => gzipSync(readFileSync(`dist/${file}`)).length));
  return { files: files.size, kilobytes: bytes / 1000 };
}
