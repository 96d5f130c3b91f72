import { actor, GRID, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import { figureCharacteristics } from "../../src/rules/characteristics.ts";
import { expect, test } from "../support/fixtures.ts";

const THUGS = { North: [1, 2], East: [2, 3], South: [1, 5], Far: [3, 3], Edge: [1, 6], Outside: [1, 7] };
const UNHURT = { body: 10, stun: 20, end: 20, statuses: [] };
const HIT = [2, 2, 2];

function powersWorld(settings = {}) {
  const weapons = [
    item("weapon", "Grenade", { kind: "normal", dice: "8d6", area: "radius", areaSize: 6, explosion: true }),
    item("weapon", "Carbine", { dice: "1d6+1", autofire: 3, charges: 30 }),
    item("weapon", "Withering ray", { kind: "drain", dice: "3d6", affects: "str" }),
    item("weapon", "Net", { kind: "entangle", dice: "1d6" }),
  ];
  const hero = actor(
    "character",
    "Hero",
    { characteristics: { dex: 18, pre: 20 } },
    { items: weapons, owner: "ana" },
  );
  const armor = [
    item("armor", "Helmet", { rpd: 4, locations: [3, 4, 5] }),
    item("armor", "Vest", { rpd: 3, locations: [9, 10, 11, 12, 13] }),
    item("armor", "Amulet", { power: 3 }),
  ];
  const guard = actor(
    "character",
    "Guard",
    { characteristics: { str: 20, pd: 2, body: 20, con: 30, stun: 60 } },
    { items: armor },
  );
  const thug = actor("character", "Thug");
  const thugs = Object.entries(THUGS).map(([name, [column, row]]) => token(thug, column, row, { name }));
  return {
    users: USERS,
    actors: [hero, guard, thug],
    scenes: [scene("Yard", [token(hero, 0, 0), token(guard, 3, 0), ...thugs])],
    settings: { "body-stun.formatVersion": 1, ...settings },
  };
}

const attackRow = (sheet, name) => sheet.locator(".bs-row", { hasText: name });
const press = (card, name) => card.getByRole("button", { name, exact: true }).click();
const spaceAt = (client, column, row) =>
  client.page.evaluate((point) => canvas.clientCoordinatesFromCanvas(point), {
    x: (column + 0.5) * GRID,
    y: (row + 0.5) * GRID,
  });

test.use({ world: powersWorld({ "body-stun.stunMultiplier": "locations" }) });

test("an explosion catches five tokens, weaker with distance, and is undone", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const everyone = () => Promise.all(Object.keys(THUGS).map((name) => gm.figures(name)));
  const sheet = await ana.openSheet("Hero");
  await ana.forceDice(...HIT, 6, 5, 4, 4, 3, 3, 2, 1);
  await ana.drag(attackRow(sheet, "Grenade"), await spaceAt(ana, 1, 3));

  const card = gm.cards.last();
  // 28 STUN and 8 BODY lose their highest die every 2 m, and then meet PD 2.
  await expect(card.locator(".bs-taken")).toHaveText([
    "4 BODY 20 STUN",
    "4 BODY 20 STUN",
    "3 BODY 15 STUN",
    "3 BODY 15 STUN",
    "2 BODY 11 STUN",
  ]);
  await expect(gm.page.locator("#drawings polygon")).toHaveCount(1);

  await press(card, "Apply all");
  await table.idle();
  expect((await everyone()).map(({ stun }) => stun)).toEqual([0, 0, 5, 5, 9, 20]);
  await expect(ana.page.locator("#drawings polygon")).toHaveCount(0);

  await press(card, "Undo all");
  await table.idle();
  expect(await everyone()).toEqual(Object.keys(THUGS).map(() => UNHURT));
});

test("an area aimed at a targeted token by keyboard scatters on a miss", async ({ table }) => {
  const gm = await table.join("GM");
  await gm.target("Guard");
  const sheet = await gm.openSheet("Hero");
  // The miss goes half the range, 3 m, back toward the thrower, who is then as near as the Guard.
  await gm.forceDice(6, 6, 6, 6, 5, 4, 4, 3, 3, 2, 1, 4);
  await attackRow(sheet, "Grenade").locator(".bs-row-main").press("Enter");
  await expect(gm.cards.last().locator(".bs-target h4")).toHaveText(["Hero", "Guard", "North"]);
  await expect(gm.cards.last().locator(".bs-taken").first()).toHaveText("4 BODY 20 STUN");
});

test("each hit of a burst meets the armor where it lands, and is undone", async ({ table }) => {
  const gm = await table.join("GM");
  const before = await gm.figures("Guard");
  const sheet = await gm.openSheet("Hero");
  const [head, chest, arm] = [
    [1, 1, 2],
    [3, 3, 4],
    [2, 2, 3],
  ];
  await gm.forceDice(...HIT, 4, ...head, 4, ...chest, 3, ...arm);
  await gm.drag(attackRow(sheet, "Carbine"), gm.token("Guard"));

  const card = gm.cards.last();
  await expect(card.locator(".bs-taken")).toHaveText(["6 BODY 19 STUN", "2 BODY 10 STUN", "2 BODY 8 STUN"]);
  await expect(card.locator(".bs-location")).toContainText(["Head", "Chest", "Arms"]);
  await press(card, "Apply all");
  await expect.poll(() => gm.figures("Guard")).toMatchObject({ body: 10, stun: 23 });
  await press(card, "Undo all");
  await expect.poll(() => gm.figures("Guard")).toEqual(before);
});

test("a Drain fades with time, and is undone", async ({ table }) => {
  const gm = await table.join("GM");
  const strength = async () =>
    figureCharacteristics(await gm.withActor("Guard", ({ plain }) => plain)).values.str;
  const sheet = await gm.openSheet("Hero");
  await gm.forceDice(...HIT, 6, 5, 4);
  await gm.drag(attackRow(sheet, "Withering ray"), gm.token("Guard"));

  const card = gm.cards.last();
  await expect(card.locator(".bs-working")).toContainText("15 − 3 Amulet");
  await press(card, "Apply");
  await expect.poll(strength).toBe(8);
  await gm.page.evaluate(() => game.time.advance(12));
  await expect.poll(strength).toBe(13);
  await press(card, "Undo");
  await expect.poll(strength).toBe(20);
});

test("an entangled thug breaks out, and a Presence Attack takes extra dice", async ({ table }) => {
  const gm = await table.join("GM");
  const sheet = await gm.openSheet("Hero");
  await gm.forceDice(...HIT, 3);
  await gm.drag(attackRow(sheet, "Net"), gm.token("North"));
  await press(gm.cards.last(), "Apply");
  await expect.poll(() => gm.figures("North")).toMatchObject({ statuses: ["entangled"] });

  await gm.target("East");
  await gm.forceDice(4, 4, 4, 4, 4);
  await sheet.getByRole("button", { name: "Presence Attack" }).click({ modifiers: ["Shift"] });
  await gm.page.getByLabel("Extra dice").fill("+1");
  await gm.page.keyboard.press("Enter");
  await expect(gm.cards.last()).toContainText("Hesitates");

  await gm.forceDice(3, 3);
  await press(await gm.openSheet("North"), "Break out");
  await expect(gm.cards.last()).toContainText("The Entangle breaks");
  await press(gm.cards.last(), "Apply");
  await expect.poll(() => gm.figures("North")).toMatchObject({ body: 10, stun: 20, statuses: [] });
});

for (const generation of [13, 14]) {
  test(`/damage and its link make the same card on v${generation}`, async ({ openTable }) => {
    const table = await openTable({ world: powersWorld({ "body-stun.stunMultiplier": "flat" }), generation });
    const gm = await table.join("GM");
    const send = async (text) => {
      await gm.page.locator("#chat-message").fill(text);
      await gm.page.keyboard.press("Enter");
    };
    await gm.target("North");
    await gm.forceDice(2, 3);
    await send("/damage 2d6+1 killing energy # <b>Fire</b> & smoke");
    await expect(gm.cards.last().locator(".bs-title")).toHaveText("<b>Fire</b> & smoke");
    await expect(gm.cards.last().locator(".bs-taken")).toHaveText("6 BODY 18 STUN");

    await send("/daño 2d6 mortl");
    await expect(gm.notifications).toContainText("“mortl” is not a kind of damage");

    await gm.page.evaluate(async () => {
      const page = {
        name: "Cellar",
        type: "text",
        text: { content: "<p>Mind the [[/damage 3d6]]{pit}.</p>" },
      };
      const entry = await JournalEntry.create({ name: "Traps", pages: [page] });
      await entry.sheet.render({ force: true });
    });
    await gm.forceDice(6, 2, 5);
    const link = gm.page.getByRole("button", { name: "pit" });
    await (generation === 13 ? link.click() : link.press("Enter"));
    await expect(gm.cards.last().locator(".bs-taken")).toHaveText("2 BODY 11 STUN");
  });
}
