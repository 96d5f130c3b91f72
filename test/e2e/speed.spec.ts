import { COUNTS, measureCounts } from "../bench/counts.ts";
import { attack, onLastCard } from "../bench/play.ts";
import { measureStartup, MOST_STARTUP_KB } from "../bench/startup.ts";
import { ORDINARY, worldOf } from "../bench/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

test("play waits for few writes in sequence", async ({ openTable }) => {
  for (const [key, count] of Object.entries(await measureCounts(openTable))) {
    expect.soft(count, key).toBeGreaterThan(0);
    expect.soft(count, key).toBeLessThanOrEqual(COUNTS[key].most);
  }
});

test("start-up is light", async ({ openTable }) => {
  const { files, kilobytes } = await measureStartup(openTable);
  expect(files).toBeGreaterThan(1);
  expect(kilobytes).toBeLessThanOrEqual(MOST_STARTUP_KB);
});

test("changing one actor redraws only what shows it", async ({ openTable }) => {
  const table = await openTable({ world: worldOf(ORDINARY) });
  const gm = await table.join("GM");
  await attack(gm);
  await onLastCard(gm, "applyAll");
  await gm.openSheet("Hero");
  await gm.page.evaluate(() => game.system.api.openScreen());
  await table.redrawn();

  // Foundry keeps each compiled template among the partials, so every drawing passes through here.
  const drawn = await gm.page.evaluateHandle(() => {
    const paths = [];
    for (const [path, template] of Object.entries(Handlebars.partials)) {
      if (!path.includes("/partials/"))
        Handlebars.partials[path] = (...args) => (paths.push(path.split("/").at(-1)), template(...args));
    }
    return paths;
  });
  await gm.withActor("Mook 3", (mook) => game.system.api.editPool(mook, "stun", "-7"));
  await table.redrawn();
  await expect
    .poll(async () => (await drawn.jsonValue()).filter((name) => name !== "screen-header.hbs"))
    .toEqual(["screen-row.hbs"]);
});
