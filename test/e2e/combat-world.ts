import { actor, idOf, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import type { Stored } from "../../sandbox/shared/world.ts";
import { expect, type Client } from "../support/fixtures.ts";

/** `now` holds the pools that are not full. */
export function fighter(name: string, characteristics: object, now: object = {}, options = {}) {
  const pools = Object.entries(now).map(([pool, value]) => [pool, { value }]);
  return actor("character", name, { characteristics, ...Object.fromEntries(pools) }, options);
}

/** Everyone has a token, and all but the `reserves` are in a combat that has yet to begin. */
export function battlefield(actors: Stored[], { reserves = [] as Stored[], extras = [] as Stored[] } = {}) {
  const tokens = [...actors, ...reserves].map((one, index) => token(one, Math.floor(index / 7), index % 7));
  const sceneId = idOf("Yard");
  const combatants = actors.map(({ _id, name }) => ({
    _id,
    actorId: _id,
    tokenId: _id,
    sceneId,
    hidden: name === "Sniper",
  }));
  return {
    users: USERS,
    actors: [...actors, ...reserves],
    scenes: [scene("Yard", tokens)],
    combats: [{ _id: idOf("fight"), scene: sceneId, active: true, combatants: [...combatants, ...extras] }],
    settings: { "body-stun.formatVersion": 1, "body-stun.stunMultiplier": "flat" },
  };
}

export function sixFighters() {
  const items = [
    item("armor", "Force field", { rpd: 5, red: 3, end: 2 }),
    item("weapon", "Pistol", { dice: "1d6+1" }),
  ];
  return battlefield(
    [
      fighter("Boss", { spd: 5, dex: 23, rec: 10, stun: 50, end: 40 }, { stun: 20 }),
      fighter(
        "Ana",
        { spd: 4, dex: 20, rec: 8, stun: 40, end: 30 },
        { stun: 10, end: 20 },
        { owner: "ana", items },
      ),
      fighter("Ben", { spd: 3, dex: 18, rec: 6, stun: 30, end: 30 }, {}, { owner: "ben" }),
      fighter("Thug", { spd: 2, dex: 14, rec: 4, stun: 20, end: 20 }),
      fighter("Sniper", { spd: 6, dex: 11 }),
      fighter("Victim", { spd: 1, dex: 10 }, { body: -7 }),
    ],
    { reserves: [fighter("Agent", { spd: 7, dex: 16 })] },
  );
}

/** A user's combat tracker. */
export class Tracker {
  constructor(readonly client: Client) {}

  static async open(client: Client) {
    const tracker = new Tracker(client);
    if (!(await tracker.root.isVisible()))
      await client.page.locator("#sidebar-tabs [data-tab=combat]").click();
    return tracker;
  }

  get root() {
    return this.client.page.locator("#combat");
  }

  row(name: string) {
    return this.root.locator("[data-combatant-id]", { hasText: name });
  }

  press(action: string) {
    return this.root.locator(`[data-action=${action}]`).click();
  }

  /** Such as "4 Ben": the Segment, and who is acting. */
  async shows(phase: string) {
    const [segment, name] = phase.split(" ");
    await expect(this.root.locator(".bs-tracker-clock")).toHaveText(new RegExp(` ${segment}$`));
    await expect(this.root.locator("[data-combatant-id].active")).toContainText([name]);
  }

  /** Ends one Phase for each that should follow. */
  async play(phases: string) {
    for (const phase of phases.split(", ")) {
      await this.press("nextTurn");
      await this.shows(phase);
    }
  }

  async openScreen() {
    await this.root.locator("[data-command=screen]").click();
    const screen = this.client.page.locator(".bs-screen");
    const row = (name: string) =>
      screen.locator("tr", { has: this.client.page.getByText(name, { exact: true }) });
    return { screen, row };
  }
}
