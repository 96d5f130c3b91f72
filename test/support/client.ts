import type { Locator, Page } from "@playwright/test";

type Point = { x: number; y: number };

async function centerOf(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${String(locator)} is not visible.`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page: a token on the current scene by name, or else a world actor by name, or else a UUID. */
function findActor(name: string) {
  const token = game.scenes.current?.tokens.getName(name);
  const found = token?.actor ?? game.actors.getName(name) ?? fromUuidSync(name);
  if (!found) throw new Error(`No token or actor is called ${name}.`);
  return found;
}

/** One user's browser tab. */
export class Client {
  constructor(
    readonly page: Page,
    readonly user: string,
  ) {}

  /** Every message in the chat log; the newest is `cards.last()`. */
  get cards(): Locator {
    return this.page.locator("#chat-log [data-message-id]");
  }

  get notifications(): Locator {
    return this.page.locator("#notifications .notification");
  }

  token(name: string): Locator {
    return this.page.locator("#scene").getByRole("group", { name, exact: true });
  }

  async ready(): Promise<void> {
    await this.page.waitForFunction(() => globalThis.sandbox?.ready);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** The next dice that this tab rolls show these faces, in order. */
  async forceDice(...faces: number[]): Promise<void> {
    await this.page.evaluate((next) => void sandbox.forcedFaces.splice(0, Infinity, ...next), faces);
  }

  /** With the real mouse, to the middle of an element or to a point of the page. */
  async drag(from: Locator, to: Locator | Point, { shift = false } = {}): Promise<void> {
    const { mouse, keyboard } = this.page;
    await from.hover();
    const [start, end] = [await centerOf(from), "x" in to ? to : await centerOf(to)];
    await mouse.down();
    await mouse.move(start.x + 8, start.y + 8, { steps: 2 });
    // Held from the start, Shift would select text instead.
    if (shift) await keyboard.down("Shift");
    await mouse.move(end.x, end.y, { steps: 3 });
    await mouse.move(end.x, end.y);
    await mouse.up();
    if (shift) await keyboard.up("Shift");
  }

  /** Makes exactly these tokens the user's targets, by the T key. */
  async target(...names: string[]): Promise<void> {
    for (const [index, name] of names.entries()) {
      await this.token(name).hover();
      await this.page.keyboard.press(index === 0 ? "t" : "Shift+T");
    }
  }

  /** Runs a function in the page on the actor with this token name, actor name or UUID. */
  async withActor<Result, Argument>(
    name: string,
    use: (actor: Actor, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    const actor = await this.page.evaluateHandle(findActor, name);
    try {
      return await actor.evaluate(use, argument);
    } finally {
      await actor.dispose();
    }
  }

  /** Opens an actor's sheet and gives its window. */
  async openSheet(name: string): Promise<Locator> {
    const id = await this.withActor(name, async (actor) => (await actor.sheet.render({ force: true })).id);
    return this.page.locator(`[id="${id}"]`);
  }

  /** The current value of each of an actor's bars, such as `{ body: 9, stun: 17 }`, and its sorted `statuses`. */
  figures(name: string): Promise<Record<string, number | string[]>> {
    return this.withActor(name, ({ system, statuses }) => {
      const bars = Object.entries(system).filter(([, bar]) => typeof bar?.value === "number" && "max" in bar);
      return {
        ...Object.fromEntries(bars.map(([key, bar]) => [key, bar.value])),
        statuses: [...statuses].sort(),
      };
    });
  }
}
