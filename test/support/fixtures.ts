import { test as base, expect } from "@playwright/test";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { startSandbox } from "../../sandbox/server/index.ts";
import type { Generation, World } from "../../sandbox/shared/world.ts";
import { Table } from "./table.ts";

export interface TableOptions {
  world: World;
  generation: Generation;
  systemFolder: string;
}

interface Fixtures extends TableOptions {
  /** A fresh server, set up by `test.use({ world, generation })`. */
  table: Table;
  /** The same, for a test that picks its own world or needs a second server. */
  openTable: (options?: Partial<TableOptions>) => Promise<Table>;
}

export const test = base.extend<Fixtures>({
  world: [demoWorld(), { option: true }],
  generation: [14, { option: true }],
  systemFolder: ["dist", { option: true }],

  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        executablePath: process.env.CHROME_PATH,
        args: ["--disable-gpu", "--disable-quic"],
      }),
    { scope: "worker" },
  ],

  openTable: async ({ browser, world, generation, systemFolder }, use) => {
    const tables: Table[] = [];
    await use(async (options) => {
      const server = await startSandbox({
        clientFolder: "lib/sandbox",
        systemFolder,
        world,
        generation,
        ...options,
      });
      const table = new Table(browser, server);
      tables.push(table);
      return table;
    });
    const errors = tables.flatMap((table) => table.errors);
    await Promise.all(tables.map((table) => table.close()));
    expect(errors, "errors in the clients' consoles").toEqual([]);
  },

  table: async ({ openTable }, use) => use(await openTable()),
});

export { expect };
export type { Client } from "./client.ts";
export type { Table };
