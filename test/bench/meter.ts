import type { Client } from "../support/client.ts";
import type { Table } from "../support/table.ts";

const SAMPLE_MICROSECONDS = 250;

/** Milliseconds from the last input, or from the call, to the last change on the page. */
export async function wait(table: Table, { page }: Client, work: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const times = { from: performance.now(), to: 0 };
    const stop = new AbortController();
    for (const type of ["click", "drop", "change", "keydown"])
      addEventListener(type, () => (times.from = performance.now()), { capture: true, signal: stop.signal });
    const observer = new MutationObserver((records) => {
      // Floating numbers and notifications leave on timers of their own.
      if (
        records.some(
          ({ target }) =>
            !(target.closest ? target : target.parentElement)?.closest("#scene, #notifications"),
        )
      )
        times.to = performance.now();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    return { times, stop, observer };
  });
  await work();
  await table.redrawn();
  const elapsed = await watch.evaluate(({ times, stop, observer }) => {
    stop.abort();
    observer.disconnect();
    return times.to - times.from;
  });
  await watch.dispose();
  if (elapsed < 0) throw new Error("The work changed nothing on the page.");
  return elapsed;
}

export interface ScriptTime {
  /** In the system's code, and in the browser's functions that it calls directly. */
  ours: number;
  /** With the sandbox's and Handlebars'. */
  page: number;
  /** Ours, by function, heaviest first. */
  hotSpots: [string, number][];
}

export async function scriptTime(
  table: Table,
  { page }: Client,
  work: () => Promise<unknown>,
): Promise<ScriptTime> {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.send("Profiler.start");
  await work();
  await table.redrawn();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  // A native function has no address, so its time goes to the script that called it. Parents come first.
  const owners = new Map<number, { url: string; functionName: string } | undefined>();
  for (const { id, callFrame, children = [] } of nodes) {
    if (callFrame.url.startsWith("http")) owners.set(id, callFrame);
    for (const child of children) owners.set(child, owners.get(id));
  }
  const time = { ours: 0, page: 0 };
  const byFunction = new Map<string, number>();
  samples.forEach((id, index) => {
    const owner = owners.get(id);
    const milliseconds = timeDeltas[index] / 1000;
    if (owner) time.page += milliseconds;
    if (!owner?.url.includes("/systems/body-stun/")) return;
    time.ours += milliseconds;
    const name = `${owner.url.split("/").at(-1)} ${owner.functionName}`;
    byFunction.set(name, (byFunction.get(name) ?? 0) + milliseconds);
  });
  return { ...time, hotSpots: [...byFunction].sort((a, b) => b[1] - a[1]) };
}
