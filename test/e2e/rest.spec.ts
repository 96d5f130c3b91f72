import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";
import { battlefield, fighter, Tracker } from "./combat-world.ts";

test("a player is told at once that there is no resting in a fight", async ({ openTable }) => {
  const [hero, squire] = ["Hero", "Squire"].map((name) => fighter(name, {}, {}, { owner: "ana" }));
  const table = await openTable({ world: battlefield([hero], { reserves: [squire] }) });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const tracker = await Tracker.open(gm);
  await tracker.press("startCombat");
  await tracker.shows("12 Hero");
  await table.idle();

  await button(await ana.openSheet("Hero"), "Rest").click();
  await expect(ana.notifications).toHaveText(["There is no resting in a fight. Take a Recovery instead."]);
  await expect(ana.page.locator(".bs-rest")).toHaveCount(0);

  await test.step("whoever is out of the fight may rest, and the GM may rest anyone", async () => {
    await button(await ana.openSheet("Squire"), "Rest").click();
    await expect(ana.page.locator(".bs-rest")).toContainText("Squire");
    await button(await gm.openSheet("Hero"), "Rest").click();
    await expect(gm.page.locator(".bs-rest")).toContainText("Hero");
  });
});
