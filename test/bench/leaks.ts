import type { Client } from "../support/client.ts";
import type { Table } from "../support/table.ts";
import { ORDINARY, worldOf, type OpenTable } from "./worlds.ts";

const BATCH = 50;
const SHEETS_PER_BATCH = 10;
export const ATTACKS = 1000;
export const SHEETS = (ATTACKS / BATCH) * SHEETS_PER_BATCH;

export interface Footprint {
  megabytes: number;
  listeners: number;
  nodes: number;
}

function playBatch(gm: Client): Promise<void> {
  return gm.withActor(
    "Hero",
    async (hero, [attacks, sheets]) => {
      const targets = [game.scenes.current.tokens.getName("Mook 1")];
      const blast = hero.items.getName("Blast");
      await Promise.all(
        Array.from({ length: attacks }, () => game.system.api.attack(hero, blast, { targets })),
      );
      for (let opened = 0; opened < sheets; opened += 1)
        await (await hero.sheet.render({ force: true })).close();
      await sandbox.settle();
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    },
    [BATCH, SHEETS_PER_BATCH],
  );
}

async function footprint(table: Table, { page }: Client): Promise<Footprint> {
  await table.redrawn();
  const session = await page.context().newCDPSession(page);
  // Elements go in a later collection than the objects that held them.
  for (let pass = 0; pass < 3; pass += 1) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { jsEventListeners, nodes } = await session.send("Memory.getDOMCounters");
  await session.detach();
  return { megabytes: usedSize / 1e6, listeners: jsEventListeners, nodes };
}

export async function measureLeaks(open: OpenTable): Promise<{ before: Footprint; after: Footprint }> {
  const table = await open({ world: worldOf(ORDINARY) });
  const gm = await table.join("GM");
  // One batch first, so that code loaded on demand is not taken for a leak.
  await playBatch(gm);
  const before = await footprint(table, gm);
  for (let made = 0; made < ATTACKS; made += BATCH) await playBatch(gm);
  const after = await footprint(table, gm);
  await table.leave(gm);
  return { before, after };
}
