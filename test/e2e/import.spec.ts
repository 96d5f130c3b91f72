import { AxeBuilder } from "@axe-core/playwright";
import { adder, hdc, modifier, PIXEL, power, sections, tag } from "../hero-designer/files.ts";
import { expect, test } from "../support/fixtures.ts";
import { choose, openImporter, saved } from "../support/importing.ts";

const pistol = (LEVELS) =>
  power(
    "RKA",
    { ID: 1, NAME: "Revólver", LEVELS, INPUT: "PD" },
    adder("PLUSONEPIP"),
    modifier("CHARGES", { OPTION_ALIAS: 6 }),
  );
const vest = (PDLEVELS) => power("ARMOR", { ID: 2, NAME: "Vest", PDLEVELS });
const FIRST = hdc({
  name: "Iñés",
  levels: { DEX: 8 },
  EQUIPMENT: [pistol(1), vest(4), power("FLIGHT", { ID: 3, NAME: "Jet pack", LEVELS: 5 })],
  extra: tag("IMAGE", {}, PIXEL),
});
const SECOND = hdc({
  name: "Iñés",
  levels: { DEX: 8, BODY: 4 },
  EQUIPMENT: [pistol(2), vest(6), power("HKA", { ID: 4, NAME: "Knife", LEVELS: 1 })],
});

async function pressInMenu(sheet, action) {
  await sheet.locator("[data-action=toggleControls]").dispatchEvent("click");
  await sheet.locator(`[data-action=${action}]`).first().press("Enter");
}

const sourceOf = (client, name) => client.withActor(name, (actor) => actor.toObject());
const named = ({ items }, name) => items.find((item) => item.name === name);

test("a UTF-16 file is imported, fought with and imported again", async ({ table }) => {
  const gm = await table.join("GM");
  const importer = await openImporter(gm);
  table.writes.reset();
  await choose(importer, saved("ines.hdc", FIRST));
  await expect(importer).toContainText("Created from ines.hdc");
  await table.idle();
  expect(table.writes.count).toBe(1);
  await importer.getByRole("button", { name: "Open sheet" }).click();
  await importer.locator("[data-action=close]").dispatchEvent("click");

  const sheet = gm.page.locator(".bs-actor-window");
  await gm.forceDice(3, 3, 3, 4);
  await gm.drag(sheet.locator(".bs-row", { hasText: "Revólver" }), gm.token("Marine"));
  await expect(gm.cards.last().locator(".bs-taken")).toContainText(/1\s*BODY\s*8\s*STUN/);

  await sheet.getByRole("switch", { name: "Vest" }).click();
  await sheet.locator("[data-pool-input=body]").fill("7");
  await gm.page.keyboard.press("Enter");
  await table.idle();
  await gm.withActor("Iñés", async (actor) => {
    await actor.update({ system: { chase: { luck: 3 } }, ownership: { [game.users.getName("Ana").id]: 3 } });
    await actor.createEmbeddedDocuments("Item", [{ name: "Loot", type: "weapon" }]);
  });
  const before = await sourceOf(gm, "Iñés");
  expect(before.img).toMatch(/^worlds\/.+\.png$/);

  await pressInMenu(sheet, "openImport");
  table.writes.reset();
  await choose(importer, saved("ines.hdc", SECOND, { littleEndian: true }));
  await expect(importer).toContainText("Updated from ines.hdc");
  await table.idle();
  expect(table.writes.longestChain).toBeLessThanOrEqual(3);

  const after = await sourceOf(gm, "Iñés");
  const { _id } = named(before, "Revólver");
  expect(after.items.map(({ name }) => name).sort()).toEqual(["Knife", "Loot", "Revólver", "Vest"]);
  expect(named(after, "Revólver")).toMatchObject({ _id, system: { dice: "2d6+1" } });
  expect(named(after, "Vest").system).toMatchObject({ rpd: 6, active: false });
  expect(after).toMatchObject({
    img: before.img,
    ownership: before.ownership,
    system: { body: { value: 11 }, chase: { luck: 3 }, used: { [`charges-${_id}`]: 1 } },
  });

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await pressInMenu(sheet, "copyStatBlock");
  await expect(gm.notifications.last()).toContainText("clipboard");
  const copied = await gm.page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(
    /^Iñés\nSTR 10, DEX 18, CON 10, BODY 14,[^]*Revólver: 2d6\+1 Killing[^]*Vest: 6 rPD, 0 rED; off/,
  );
});

test("each file of a batch gets its own result, and text stays text", async ({ openTable }) => {
  const table = await openTable({ generation: 13 });
  const gm = await table.join("GM");
  const importer = await openImporter(gm);
  const markup = '<img src=x onerror="alert(1)">';
  const hero = saved("hero.hdc", hdc({ name: markup, ...sections() }));
  await choose(
    importer,
    saved("cut.hdc", FIRST.slice(0, 300)),
    hero,
    {
      name: "<b>van</b>.hdc",
      mimeType: "text/xml",
      buffer: Buffer.from(`\n ${hdc({ template: "Vehicle6E", name: "" })}`),
    },
    saved("gear.hdp", hdc({ root: "PREFAB", EQUIPMENT: [pistol(1)] })),
  );
  await expect(importer).toContainText("Files done: 4 of 4");
  await expect(importer.locator(".bs-import-summary")).toContainText([
    "cut.hdc was not imported. It is cut short.",
    markup,
    "Created from <b>van</b>.hdc",
    "Items added from gear.hdp",
  ]);
  await expect(importer.locator(".bs-import-rows :is(img, b)")).toHaveCount(0);
  expect(await gm.page.evaluate(() => game.items.getName("Revólver").system.dice)).toBe("1d6+1");
  expect(
    (
      await new AxeBuilder({ page: gm.page })
        .include(".bs-import-picker")
        .include(".bs-import-results")
        .analyze()
    ).violations,
  ).toEqual([]);

  await choose(importer, hero);
  await expect(importer).toContainText("Updated from hero.hdc");
});

test("a player imports into their own character, and a failed import changes nothing", async ({ table }) => {
  table.allowErrors(/refus/i);
  const ana = await table.join("Ana");
  const sheet = await ana.openSheet("Gunman");
  // Only an actor without a picture of its own takes the file's.
  const uuid = await ana.withActor(
    "Gunman",
    async (actor) => (await actor.update({ img: "systems/body-stun/icons/person.svg" })).uuid,
  );
  await pressInMenu(sheet, "openImport");
  const importer = ana.page.locator(".bs-import");
  await choose(importer, saved("ines.hdc", FIRST));
  await expect(importer).toContainText("The portrait was not saved");

  const contents = async () => {
    const { name, system, flags, items } = await sourceOf(ana, uuid);
    return { name, system, flags, items: items.map(({ _id, name, system }) => ({ _id, name, system })) };
  };
  const before = await contents();
  await choose(importer, saved("van.hdc", hdc({ template: "Vehicle" })));
  await expect(importer).toContainText("It holds a vehicle or a base");

  // The fourth write is the last: the deletion of what the file no longer has.
  let writes = 0;
  table.faults.refuse = () => ++writes === 4;
  await choose(importer, saved("again.hdc", SECOND));
  await expect(importer).toContainText("again.hdc was not imported");
  await table.idle();
  expect(await contents()).toEqual(before);
});
