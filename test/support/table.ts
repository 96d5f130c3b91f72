import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import type { Sandbox } from "../../sandbox/server/index.ts";
import { Client } from "./client.ts";

export interface JoinOptions {
  lang?: string;
  theme?: "light" | "dark";
  canvas?: boolean;
  /** Opens another tab in this client's browser, which shares its storage. */
  beside?: Client;
  /** False joins a table at which something is being held up. */
  wait?: boolean;
}

const ACTION_TIMEOUT = 30_000;
/** Longer than the pauses in which the system gathers a burst of changes into one redraw. */
const REDRAW_MS = 70;

/** A running sandbox and the people at it. */
export class Table {
  readonly clients: Client[] = [];
  readonly #errors: string[] = [];
  readonly #allowed: RegExp[] = [];

  constructor(
    readonly browser: Browser,
    readonly server: Sandbox,
  ) {}

  get faults() {
    return this.server.hub.faults;
  }

  get writes() {
    return this.server.hub.writes;
  }

  /** Console errors and uncaught errors on any client, less those allowed. Any left at the end fail the test. */
  get errors(): string[] {
    return this.#errors.filter((error) => !this.#allowed.some((pattern) => pattern.test(error)));
  }

  /** For a test that provokes an error on purpose. */
  allowErrors(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async join(
    user: string,
    { lang = "en", theme = "dark", canvas = true, beside, wait = true }: JoinOptions = {},
  ): Promise<Client> {
    const context =
      beside?.page.context() ?? (await this.browser.newContext({ viewport: { width: 1440, height: 900 } }));
    context.setDefaultTimeout(ACTION_TIMEOUT);
    const client = new Client(await context.newPage(), user);
    this.#watch(client.page, user);
    this.clients.push(client);
    const query = new URLSearchParams({ user, lang, theme, canvas: canvas ? "on" : "off" });
    await client.page.goto(`${this.server.url}?${query}`);
    await client.ready().catch((cause) => {
      throw new Error(`${user}'s page did not start.\n${this.#errors.join("\n")}`, { cause });
    });
    if (wait) await this.idle();
    return client;
  }

  async leave(client: Client): Promise<void> {
    await client.page.close();
    await this.idle();
  }

  /** Waits until no write, socket message or render is under way anywhere. It cannot see a system's own timers. */
  async idle(): Promise<void> {
    const { hub } = this.server;
    // A tab that answered early may since have been given work, so two rounds in a row must be quiet.
    for (let quiet = 0; quiet < 2;) {
      const before = hub.traffic;
      await Promise.all(this.clients.map((client) => this.#settle(client)));
      quiet = hub.traffic === before ? quiet + 1 : 0;
    }
  }

  /** Like `idle`, and also waits for cards and windows to show what has changed. */
  async redrawn(): Promise<void> {
    await this.idle();
    await sleep(REDRAW_MS);
    await this.idle();
  }

  async close(): Promise<void> {
    await Promise.all(this.clients.map(({ page }) => page.context().close()));
    await this.server.close();
  }

  async #settle(client: Client): Promise<void> {
    if (client.page.isClosed()) return;
    try {
      if (await client.page.evaluate(() => globalThis.sandbox?.settle().then(() => true))) return;
    } catch (error) {
      if (!/context was destroyed|has been closed/.test(String(error))) throw error;
    }
    if (client.page.isClosed()) return;
    await client.ready();
    await this.#settle(client);
  }

  #watch(page: Page, user: string): void {
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack || error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error")
        this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
  }
}
