import type { Stored } from "../../sandbox/shared/world.ts";
import { jobsFor } from "./jobs.ts";
import { scriptTime, wait, type ScriptTime } from "./meter.ts";
import { closeWindows, hideScene } from "./play.ts";
import { worldOf, type OpenTable, type Size } from "./worlds.ts";

export const SLOW_WRITE_MS = 50;

/** The profiler charges any stall to whichever function was running, so one profile can be far out. */
const PROFILES = 5;

export interface Timing {
  name: string;
  /** Milliseconds with instant writes, and with slow ones. */
  ui?: number[];
  api?: number[];
  script: ScriptTime;
}

export async function measureTimings(open: OpenTable, size: Size, cards: Stored[]): Promise<Timing[]> {
  const table = await open({ world: worldOf(size, cards) });
  const gm = await table.join("GM");
  const timings: Timing[] = [];
  for (const { name, crowd = false, setUp, ui, api, reset, tearDown } of jobsFor(size)) {
    await hideScene(gm, crowd);
    await setUp?.(gm);
    await table.redrawn();
    const run = async <Result>(measure: () => Promise<Result>, writeDelay = 0): Promise<Result> => {
      table.faults.writeDelay = writeDelay;
      const result = await measure();
      table.faults.writeDelay = 0;
      await reset?.(gm);
      await table.redrawn();
      return result;
    };
    const waits = async (work: typeof ui): Promise<number[] | undefined> => {
      if (!work) return undefined;
      const once = () => wait(table, gm, () => work(gm));
      return [await run(once), await run(once, SLOW_WRITE_MS)];
    };
    const usual = async () => (ui ?? api)?.(gm);
    // The first use loads and compiles what the job needs.
    if (!crowd) await run(() => wait(table, gm, usual));
    const [byUi, byApi] = [await waits(ui), await waits(api)];
    const profiles: ScriptTime[] = [];
    while (profiles.length < PROFILES) profiles.push(await run(() => scriptTime(table, gm, usual)));
    const median = profiles.sort((a, b) => a.ours - b.ours)[(PROFILES - 1) / 2];
    timings.push({ name, ui: byUi, api: byApi, script: median });
    await tearDown?.(gm);
    await closeWindows(gm);
  }
  await table.leave(gm);
  return timings;
}
