// Visits every card and window. It finds controls without their words, so that it works in any language.
import { expect, type Locator } from "@playwright/test";
import { actor, idOf, item, token } from "../../sandbox/demo/documents.ts";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { hdc, power } from "../hero-designer/files.ts";
import { dragAttack, row } from "./attacks.ts";
import type { Client } from "./client.ts";
import { choose, openImporter, saved } from "./importing.ts";
import { closeWindow } from "./sheet-world.ts";
import type { Table } from "./table.ts";

export interface Tour {
  table: Table;
  gm: Client;
  ana: Client;
  look: (name: string, screen: Locator) => Promise<void>;
}

const CAPTAIN = "Capitana María de los Ángeles Fernández de Córdoba y Montemayor";
const RIFLE = "Experimental electromagnetic assault rifle, mark IV";

/** The demo world on its first launch, and someone with long names. */
export function tourWorld() {
  const world = demoWorld();
  const items = [
    item("weapon", RIFLE, { dice: "2d6", autofire: 3, armorPiercing: 1, charges: 30 }),
    item("armor", "Ceremonial breastplate of the household guard", { rpd: 5, locations: [9, 10, 11] }),
    item("skill", "Weapons drill", { kind: "levels", levels: 2 }),
  ];
  const captain = actor("character", CAPTAIN, { characteristics: { dex: 20, spd: 4 } }, { items });
  world.actors.push(captain);
  world.scenes[0].tokens.push(token(captain, 1, 1));
  world.settings = { "body-stun.stunMultiplier": "locations", "body-stun.knockback": "knockback" };
  return world;
}

export const press = (within: Locator, action: string) =>
  within
    .locator(`:is([data-action=${action}], [data-click=${action}], [data-command=${action}])`)
    .first()
    .click();
const lastCard = (client: Client) => client.cards.last().locator(".bs-card");

async function tourAttacks({ table, gm, ana, look }: Tour): Promise<void> {
  await look("ruleset", lastCard(gm));

  await dragAttack(ana, "Gunman", "9mm pistol", "Marine", [3, 3, 3, 4, 3, 4, 4, 1, 1, 1]);
  await press(gm.page.locator(".bs-attack"), "showTools");
  await look("hit", lastCard(gm));
  await look("hit-player", lastCard(ana));

  const sheet = await gm.openSheet("Brawler");
  await gm.forceDice(2, 2, 2, 6, 1, 6, 1, 2, 2, 1, 1);
  await gm.drag(sheet.locator(".bs-row").first(), gm.token(CAPTAIN));
  await expect(gm.cards).toHaveCount(3);
  await look("punch", lastCard(gm));
  await closeWindow(sheet);

  const captain = await gm.openSheet(CAPTAIN);
  await gm.drag(row(captain, RIFLE), gm.token("Marine"), { shift: true });
  const options = gm.page.locator(".bs-options");
  await look("options", options);
  await gm.forceDice(2, 3, 3);
  await options.locator("button[type=submit]").click();
  await expect(gm.cards).toHaveCount(4);
  await press(lastCard(gm), "applyAll");
  await table.idle();
  await look("burst", lastCard(gm));

  await gm.forceDice(3, 4, 5);
  await captain.locator("[data-maneuver=diveForCover]").click();
  await look("dive", gm.page.locator("dialog.application"));
  await press(gm.page.locator("dialog.application"), "ok");
  await look("check", gm.cards.nth(4).locator(".bs-card"));
  await closeWindow(captain);

  await gm.page.locator("#chat-message").fill("/damage 12d6 normal energy");
  await gm.page.keyboard.press("Enter");
  await look("no-target", gm.cards.nth(5).locator(".bs-card"));
}

async function tourFight({ table, gm, ana, look }: Tour): Promise<void> {
  const tracker = gm.page.locator("#combat");
  const screen = (client: Client) => client.page.locator(".bs-screen");
  await gm.page.locator("#sidebar-tabs [data-tab=combat]").click();
  await press(tracker, "rest");
  await look("rest", gm.page.locator(".bs-rest"));
  await closeWindow(gm.page.locator(".bs-rest"));
  await gm.page.evaluate(() => game.system.api.openScreen());
  await look("screen-empty", screen(gm));
  await closeWindow(screen(gm));

  const wounds = {
    Gunman: ["stun", "-9"],
    Brawler: ["stun", "-30"],
    Investigator: ["body", "-10"],
    [CAPTAIN]: ["end", "-5"],
  };
  for (const [name, edit] of Object.entries(wounds)) {
    await gm.withActor(name, (wounded, [pool, text]) => game.system.api.editPool(wounded, pool, text), edit);
    await gm.token(name).click({ modifiers: ["Shift"] });
  }
  await press(tracker, "addSelected");
  await press(tracker, "screen");
  await press(screen(gm), "start");
  await table.idle();
  const cards = await gm.cards.count();
  while ((await gm.cards.count()) === cards) {
    await press(screen(gm), "next");
    await table.idle();
  }
  await look("screen", screen(gm));
  await look("recovery", lastCard(gm));
  await closeWindow(screen(gm));

  await ana.page.locator("#sidebar-tabs [data-tab=combat]").click();
  await press(ana.page.locator("#combat"), "screen");
  await look("screen-player", screen(ana));
  await closeWindow(screen(ana));
}

export async function openPreparedChase({ page }: Client): Promise<Locator> {
  await page.locator("#sidebar-tabs [data-tab=items]").click();
  await page
    .locator(`#items [data-entry-id=${idOf("Harbor run")}]`)
    .getByText("Harbor run")
    .click();
  return page.locator(".bs-chase-sheet");
}

async function tourChase({ table, gm, ana, look }: Tour): Promise<void> {
  const prepared = await openPreparedChase(gm);
  await look("chase-sheet", prepared);
  await press(prepared, "openChase");
  const chase = gm.page.locator(".bs-chase-window");
  await look("chase-setup", chase);
  await press(chase, "start");
  await table.idle();
  await look("chase-player", ana.page.locator(".bs-chase-window"));

  const driver = chase.getByRole("region", { name: "Wheelman" });
  await press(driver, "standIn");
  await driver.locator("[data-choice='4']").click();
  await look("chase-bidding", chase);
  await press(driver, "sealBid");
  await press(chase, "bidForNpcs");
  await table.idle();
  await look("chase-card", lastCard(gm));

  const question = gm.page.locator(".bs-chase-question");
  await press(chase, "end");
  await look("chase-question", question);
  await press(question, "ok");
  await table.idle();
  await look("chase-over", chase);
  await closeWindow(chase);
}

async function tourImport({ table, gm, look }: Tour): Promise<void> {
  const importer = await openImporter(gm);
  await look("import-empty", importer);
  const EQUIPMENT = [power("RKA", { ID: 1, LEVELS: 1, INPUT: "ED" }), power("FLIGHT", { ID: 2, LEVELS: 5 })];
  await choose(
    importer,
    saved("captain.hdc", hdc({ name: `${CAPTAIN} II`, EQUIPMENT })),
    saved("letter.hdc", "Dear GM"),
  );
  await importer.locator("[data-action=openSheet]").waitFor();
  await table.idle();
  await look("import", importer);
}

export const TOURS = [tourAttacks, tourFight, tourChase, tourImport];
