import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { WebSocket } from "ws";
import { idOf } from "../../sandbox/demo/documents.ts";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

function damagedWorld() {
  const world = demoWorld();
  world.users.push({ _id: idOf("co"), name: "Co", role: 4 });
  const marine = world.actors.find(({ name }) => name === "Marine");
  marine.system.characteristics.str = "<b>strong</b>";
  marine.system.conditions = [{ id: "prone", kind: "prone", amount: "a little" }];
  marine.items[0].system.red = "lots";
  world.scenes[0].tokens.find(({ name }) => name === "Investigator").delta = {
    system: { stun: { value: "low" } },
  };
  return world;
}

test("a document with a bad field opens, takes the default, and the GM is told once", async ({
  openTable,
}) => {
  const table = await openTable({ world: damagedWorld() });
  const ana = await table.join("Ana");
  expect(await ana.figures("Marine")).toEqual({ body: 12, stun: 24, end: 26, statuses: [] });

  // The active GM is still loading, so the second opens the damaged world and must leave it be.
  const loading = new WebSocket(`${table.server.url.replace("http", "ws")}socket?user=Co`);
  await once(loading, "open");
  const [second, gm] = [await table.join("GM"), await table.join("Co")];
  loading.close();
  await expect(await gm.openSheet("Marine")).toContainText("Vest");
  for (const line of [
    `Marine: “characteristics.str” held "<b>strong</b>"`,
    `Marine: “conditions.0.amount” held "a little"`,
    `Vest, carried by Marine: “red” held "lots"`,
    `Investigator: “stun.value” held "low"`,
  ])
    await expect(gm.cards.last()).toContainText(line);
  await expect(gm.cards.last()).not.toContainText(/Vest.*Vest/s);
  await expect.poll(() => gm.figures("Marine")).toMatchObject({ statuses: ["prone"] });
  await expect(ana.cards).toHaveCount(0);

  await table.leave(gm);
  await second.withActor("Brawler", (brawler) => game.system.api.editPool(brawler, "stun", "-1"));
  await table.idle();
  const { messages, ...saved } = table.server.exportWorld();
  expect(messages).toHaveLength(1);
  expect(JSON.stringify(saved)).not.toMatch(/strong<|"a little"|"lots"|"low"/);
  expect(saved.actors.find(({ name }) => name === "Marine").items[0].system.rpd).toBe(4);

  await test.step("a bad update or a bad new actor is still refused", async () => {
    table.allowErrors(/str must be a finite number/);
    const results = await second.withActor("Brawler", async (brawler) => {
      const system = { characteristics: { str: "strong" } };
      await brawler.update({ system });
      return [
        brawler.system.characteristics.str,
        await Actor.create({ name: "New", type: "character", system }),
      ];
    });
    expect(results).toEqual([15, undefined]);
  });
});

test("a world from a newer version is not repaired", async ({ openTable }) => {
  const world = damagedWorld();
  world.settings["body-stun.formatVersion"] = 99;
  const table = await openTable({ world });
  const gm = await table.join("GM");
  await expect(gm.notifications).toContainText("saved by a newer");
  await table.idle();
  expect(JSON.stringify(table.server.exportWorld())).toMatch(/strong<.*"lots"/);
  await expect(gm.cards).toHaveCount(0);
});

for (const file of readdirSync("test/fixtures").filter((name) => name.endsWith(".json")))
  test(`the saved ${file} opens whole, and play goes on`, async ({ openTable }) => {
    const { world, figures } = JSON.parse(readFileSync(`test/fixtures/${file}`, "utf8"));
    const table = await openTable({ world });
    const gm = await table.join("GM");
    for (const key of ["actors", "items", "scenes", "combats", "messages"]) {
      const opened = await gm.page.evaluate((name) => game[name].map((one) => one.toObject()), key);
      expect(opened, key).toMatchObject(world[key]);
    }
    for (const [name, saved] of Object.entries(figures)) expect(await gm.figures(name), name).toEqual(saved);
    await expect(gm.cards.locator(".bs-card")).toHaveCount(world.messages.length);
    await expect(gm.page.locator("#chat-log")).not.toContainText("cannot be read");
    await expect(gm.page.locator(".bs-chase-window")).toContainText("Oil slick");

    // The shot took 1 BODY, which no Recovery gives back.
    await button(gm.cards.first(), "Undo").click();
    await expect.poll(() => gm.figures("Marine")).toMatchObject({ body: 12 });
    const round = await gm.page.evaluate(async () => (await game.combat.nextRound()).round);
    expect(round).toBe(world.combats[0].round + 1);
    await expect(gm.notifications).toHaveCount(0);
  });
