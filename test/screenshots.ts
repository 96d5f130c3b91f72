// Takes the manual's pictures in the sandbox.
import { chromium, type Locator } from "@playwright/test";
import { demoWorld } from "../sandbox/demo/world.ts";
import { startSandbox } from "../sandbox/server/index.ts";
import { sixFighters, Tracker } from "./e2e/combat-world.ts";
import { dragAttack } from "./support/attacks.ts";
import findBrowser from "./support/find-browser.ts";
import { closeWindow, sheetWorld } from "./support/sheet-world.ts";
import { Table } from "./support/table.ts";
import { openPreparedChase, press } from "./support/tour.ts";

findBrowser();
const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });

async function picture(name, world, { scale = 1, ...looks }, pose: (gm, table) => Promise<Locator>) {
  const server = await startSandbox({
    clientFolder: "lib/sandbox",
    systemFolder: "dist",
    world,
    generation: 14,
  });
  const scaled = { newContext: (options) => browser.newContext({ ...options, deviceScaleFactor: scale }) };
  const table = new Table(scaled, server);
  try {
    const gm = await table.join("GM", looks);
    const subject = await pose(gm, table);
    await table.redrawn();
    await gm.page.mouse.move(0, 0);
    await gm.page.evaluate(() => document.activeElement.blur());
    await subject.screenshot({ path: `docs/images/${name}.png`, animations: "disabled" });
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
  } finally {
    await table.close();
  }
}

function shoot(gunman: string, pistol: string) {
  return async (gm) => {
    await dragAttack(gm, gunman, pistol, "Marine", [2, 3, 4, 4]);
    await closeWindow(gm.page.locator(".bs-actor-window"));
    return gm.cards.last().locator(".bs-card");
  };
}

function spanishWorld() {
  const names = { Gunman: "Pistolero", "9mm pistol": "Pistola de 9 mm", Vest: "Chaleco" };
  return JSON.parse(JSON.stringify(demoWorld()), (key, value) => (key === "name" && names[value]) || value);
}

try {
  await picture("card", demoWorld(), { scale: 2 }, shoot("Gunman", "9mm pistol"));
  await picture("card.es", spanishWorld(), { scale: 2, lang: "es" }, shoot("Pistolero", "Pistola de 9 mm"));

  await picture("sheet", sheetWorld(), { theme: "light" }, async (gm) => {
    await gm.withActor("Veteran", (actor) => game.system.api.editPool(actor, "stun", "-11"));
    return gm.openSheet("Veteran");
  });

  await picture("screen", sixFighters(), {}, async (gm) => {
    const tracker = await Tracker.open(gm);
    await tracker.press("startCombat");
    await tracker.shows("12 Boss");
    await tracker.play("12 Ana, 12 Ben, 12 Thug, 12 Sniper, 2 Sniper, 3 Boss, 3 Ana");
    return (await tracker.openScreen()).screen;
  });

  await picture("chase", demoWorld(), {}, async (gm, table) => {
    await press(await openPreparedChase(gm), "openChase");
    const chase = gm.page.locator(".bs-chase-window");
    await press(chase, "start");
    const hand = (name) => chase.getByRole("region", { name });
    await press(hand("Wheelman"), "standIn");
    for (const [name, value] of [
      ["Wheelman", 6],
      ["Smuggler", 4],
    ]) {
      await hand(name).locator(`[data-choice="${value}"]`).click();
      await press(hand(name), "sealBid");
      await table.redrawn();
    }
    await hand("Smuggler").locator("[data-choice='3']").click();
    return chase;
  });
} finally {
  await browser.close();
}
