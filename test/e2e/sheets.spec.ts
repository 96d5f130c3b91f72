import { actor, item } from "../../sandbox/demo/documents.ts";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { closeWindow, openItem, sheetWorld } from "../support/sheet-world.ts";

test.use({ world: sheetWorld() });

const input = (sheet, path) => sheet.locator(`[name="system.${path}"]`);
const row = (sheet, name) => sheet.locator(".bs-row", { hasText: name });
const showTab = (sheet, name) => sheet.getByRole("tab", { name }).click();
const glance = (sheet, label) => sheet.locator(`.bs-glance div:has(dt:text-is("${label}")) dd`);

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

test("a GM types in a thug, a weapon and armor, and a slow server loses no key", async ({ table }) => {
  const gm = await table.join("GM");
  const { keyboard } = gm.page;
  const sheet = await gm.openSheet("Thug");
  table.faults.writeDelay = 60;

  await showTab(sheet, "Characteristics");
  await input(sheet, "characteristics.str").click();
  for (const value of ["15", "14", "15", "12"]) {
    await keyboard.type(value, { delay: 40 });
    await keyboard.press("Tab");
  }
  // STUN is 12 + 8 + 8. The cost is 5 + 4 × 3 + 5 × 2 + 2 × 2.
  await expect(sheet.locator("[data-pool-input=stun]")).toHaveValue("28");
  await expect(sheet.locator(".bs-total-cost strong")).toHaveText("31");
  await expect(input(sheet, "characteristics.int")).toBeFocused();

  await showTab(sheet, "Combat");
  await sheet.getByRole("button", { name: "Add weapon" }).click();
  const itemSheet = gm.page.locator(".bs-item-window");
  await expect(itemSheet.getByLabel("Name")).toBeFocused();
  await keyboard.type("Knife");
  await keyboard.press("Tab");
  await keyboard.type("1,5D6");
  for (const key of ["Tab", "Tab", "Tab", "Space"]) await keyboard.press(key);
  await expect(input(itemSheet, "dice")).toHaveValue("1½d6");
  // 5 Damage Classes, and 3 for STR 15.
  await expect(row(sheet, "Knife")).toContainText("2½d6");

  await enter(input(itemSheet, "dice"), "2d8");
  await expect(gm.notifications.last()).toContainText("2d8");
  await expect(input(itemSheet, "dice")).toHaveValue("1½d6");
  await itemSheet.locator("summary").click();
  await itemSheet.getByRole("button", { name: "Autofire" }).click();
  await expect(input(itemSheet, "autofire")).toBeFocused();
  await enter(input(itemSheet, "autofire"), "1");
  await expect(gm.notifications.last()).toContainText("at least 2");
  await expect(input(itemSheet, "autofire")).toHaveValue("5");
  await closeWindow(itemSheet);

  await sheet.getByRole("button", { name: "Add armor" }).click();
  await expect(itemSheet.getByLabel("Name")).toBeFocused();
  await keyboard.type("Jacket");
  await keyboard.press("Tab");
  await keyboard.type("2\n");
  await itemSheet.getByRole("button", { name: "Vest" }).click();
  await itemSheet.locator("[data-zone=head]").click();
  await table.idle();
  expect(await gm.withActor("Thug", ({ items }) => items.getName("Jacket").system.locations)).toEqual([
    3, 4, 5, 9, 10, 11, 12, 13,
  ]);
  await closeWindow(itemSheet);

  await expect(glance(sheet, "PD")).toHaveText("5");
  await sheet.getByRole("switch", { name: "Jacket" }).click();
  await expect(glance(sheet, "PD")).toHaveText("3");
  await sheet.getByRole("switch", { name: "Jacket" }).click();
  await expect(glance(sheet, "rPD")).toHaveText("2");
});

test("a player edits pools and conditions, undoes from the log, and sees only what is theirs", async ({
  table,
}) => {
  await table.join("GM");
  const ben = await table.join("Ben");
  const sheet = await ben.openSheet("Thug");
  const stun = sheet.locator("[data-pool-input=stun]");

  await stun.click();
  await ben.page.keyboard.type("-7\n");
  await expect(stun).toHaveValue("13");
  await ben.page.keyboard.type("-25\n");
  await expect(stun).toHaveValue("-12");
  await expect(sheet.locator(".bs-grave")).toHaveText("Unconscious");
  await ben.page.keyboard.type("-12\n");
  await expect(stun).toHaveValue("-24");
  await showTab(sheet, "Notes");
  await row(sheet, "−25").getByRole("button", { name: "Undo" }).click();
  await expect(stun).toHaveValue("1");

  await sheet.getByText("Condition", { exact: true }).click();
  await sheet.getByRole("button", { name: "Prone" }).click();
  await expect(glance(sheet, "DCV")).toHaveText("2");
  await sheet.getByRole("button", { name: "Remove Prone" }).click();
  await expect(glance(sheet, "DCV")).toHaveText("3");

  await sheet.getByText("Condition", { exact: true }).click();
  await sheet.getByRole("button", { name: "Drain" }).click();
  const dialog = ben.page.locator("dialog.application");
  await dialog.getByLabel("Affects").selectOption("dex");
  await enter(dialog.getByLabel("Character Points"), "9");
  await expect(glance(sheet, "DEX")).toHaveText("7");
  await sheet.getByRole("button", { name: "Remove DEX drained" }).click();
  await expect(glance(sheet, "DEX")).toHaveText("10");
  await closeWindow(sheet);

  const limited = await ben.openSheet("Veteran");
  await expect(limited.locator(".bs-sheet")).toHaveText("Veteran");

  const ana = await table.join("Ana");
  const observed = await ana.openSheet("Thug");
  await showTab(observed, "Characteristics");
  await expect(input(observed, "characteristics.str")).toBeDisabled();
});

test("the buttons of a sheet attack, reload, assign levels, roll and recover", async ({ table }) => {
  const gm = await table.join("GM");
  const sheet = await gm.openSheet("Veteran");
  const rifle = row(sheet, "Assault rifle");

  await gm.target("Thug");
  await rifle.locator(".bs-row-main").click();
  await expect(gm.cards.last()).toContainText("Thug");
  await expect(rifle).toContainText("25/30");
  await rifle.getByRole("button", { name: "Reload" }).click();
  await expect(rifle).toContainText("30/30");

  await expect(rifle).toContainText("OCV 8");
  await row(sheet, "Weapons drill").getByRole("button", { name: "DCV" }).click();
  await expect(rifle).toContainText("OCV 6");
  await expect(glance(sheet, "DCV")).toHaveText("8");

  await showTab(sheet, "Skills and powers");
  await sheet.getByRole("button", { name: "Roll Stealth: 14 or less" }).click();
  await expect(gm.cards.last()).toContainText("Stealth");
  await sheet.getByRole("switch", { name: "Exoskeleton" }).click();
  await expect(glance(sheet, "REC")).toHaveText("6");

  await showTab(sheet, "Characteristics");
  await sheet.getByRole("button", { name: "Roll STR: 12 or less" }).click();
  await expect(gm.cards.last()).toContainText("STR");

  const stun = sheet.locator("[data-pool-input=stun]");
  await stun.fill("10");
  // The click must survive the drawing that the edit causes.
  await sheet.getByRole("button", { name: "Recovery" }).click({ delay: 300 });
  await expect(stun).toHaveValue("16");
});

test("items and crew arrive by drag and by keyboard", async ({ table }) => {
  const gm = await table.join("GM");
  const van = await gm.openSheet("Van");
  await gm.withActor("Van", ({ sheet }) => void sheet.setPosition({ left: 0, top: 0, width: 500 }));
  const veteran = await gm.openSheet("Veteran");
  const carried = (name) => gm.withActor(name, ({ items }) => items.map((each) => each.name));

  await gm.drag(row(veteran, "Assault rifle"), van.getByRole("tabpanel"));
  await expect.poll(() => carried("Van")).toEqual(["Assault rifle"]);
  await expect(gm.cards).toHaveCount(0);

  const saber = await openItem(gm, "Veteran", "Cavalry saber");
  await saber.locator("[data-action=toggleControls]").press("Enter");
  await gm.page.getByRole("button", { name: "Give a copy" }).press("Enter");
  await gm.page.getByLabel("Give a copy of Cavalry saber").selectOption({ label: "Thug" });
  await gm.page.getByRole("button", { name: "Confirm" }).press("Enter");
  await expect.poll(() => carried("Thug")).toEqual(["Cavalry saber"]);

  await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.drag(gm.page.locator("#actors [data-entry-id]", { hasText: "Thug" }), row(van, "Veteran"));
  await expect(row(van, "Thug")).toContainText("Driver");
  await van.getByRole("button", { name: "Remove Veteran" }).press("Enter");
  await van.getByText("Add someone").press("Enter");
  await van.getByRole("button", { name: "Veteran", exact: true }).press("Enter");
  await expect(row(van, "Veteran")).toContainText("Passenger");

  await van.getByRole("button", { name: "Truck or bus" }).click();
  await expect(input(van, "characteristics.body")).toHaveAttribute("placeholder", "30");
  await enter(van.locator("[data-pool-input=structure]"), "-2");
  await expect(van.locator("[data-pool-input=body]")).toHaveValue("20");
});

test("markup in any field stays text", async ({ openTable }) => {
  const markup = `"'></textarea><b class="injected">x</b>`;
  const base = { description: markup, group: markup, slot: markup };
  const items = Object.entries({
    weapon: { tags: markup, bypassDefense: markup, charges: 2 },
    armor: { condition: markup, vulnerableTo: markup },
    skill: { kind: "levels", scope: "named", attacks: [markup] },
    maneuver: {},
    power: {},
  }).map(([type, system]) => ({ ...item(type, type, { ...base, ...system }), name: type + markup }));
  const notes = `${markup}\nA second line`;
  const table = await openTable({
    world: { ...sheetWorld(), scenes: [], actors: [actor("character", markup, { notes }, { items })] },
  });
  const gm = await table.join("GM");
  const injected = gm.page.locator(".injected");

  const sheet = await gm.openSheet(markup);
  await expect(sheet.getByLabel("Name", { exact: true })).toHaveValue(markup);
  await enter(sheet.locator("[data-pool-input=stun]"), markup);
  await expect(gm.notifications.last()).toContainText(markup);
  await row(sheet, "weapon").getByRole("button", { name: "Delete" }).click();
  await expect(gm.page.locator("dialog.application")).toContainText(markup);
  await gm.page.locator("dialog.application [data-action=no]").click();
  for (const tab of await sheet.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    await expect(injected).toHaveCount(0);
  }
  await expect(input(sheet, "notes")).toHaveValue(notes);
  for (const { name } of items)
    await expect(input(await openItem(gm, markup, name), "description")).toHaveValue(markup);
  await expect(injected).toHaveCount(0);
});

for (const [theme, generation] of [
  ["light", 13],
  ["dark", 14],
] as const) {
  test(`axe finds no serious violation in the ${theme} theme`, async ({ openTable }) => {
    const gm = await (await openTable({ generation })).join("GM", { theme });

    for (const name of ["Veteran", "Van"]) {
      const sheet = await gm.openSheet(name);
      await enter(sheet.locator("[data-pool-input=body]"), "-13");
      for (const tab of await sheet.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        await audit(name, sheet);
      }
      await closeWindow(sheet);
    }
    for (const name of ["Assault rifle", "Flak vest", "Stealth", "Legsweep", "Exoskeleton"]) {
      const sheet = await openItem(gm, "Veteran", name);
      await sheet.locator("summary").click();
      await audit(name, sheet);
      await closeWindow(sheet);
    }
  });
}
