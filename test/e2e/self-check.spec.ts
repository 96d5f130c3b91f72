import AxeBuilder from "@axe-core/playwright";
import { button, worldWith } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

const CHECKS = 24;

/** The world as the server holds it. A clock that was moved and wound back is stored as 0. */
function stored(table) {
  const world = structuredClone(table.server.exportWorld());
  world.settings["core.time"] ??= 0;
  return { combats: [], messages: [], ...world };
}

/** Runs in the page: registers the batch as Quench would, runs it, and gives each test's result. */
async function runBatch() {
  const batch = await new Promise((resolve) => {
    Hooks.callAll("quenchReady", { registerBatch: (_key, register) => resolve(register) });
  });
  const tests = [];
  batch({ it: (title, run) => tests.push({ title, run }) });
  const skip = () => {
    throw new Error("skipped");
  };
  const results = [];
  for (const { title, run } of tests) {
    results.push(
      await run.call({ timeout() {}, skip }).then(
        () => "passed",
        (error) => `${title}: ${error.message}`,
      ),
    );
  }
  return results;
}

const RUNS = [
  { generation: 13, settings: { stunMultiplier: "rolled" } },
  {
    generation: 14,
    settings: {
      ruleset: "6e",
      stunMultiplier: "locations",
      knockback: "knockback",
      autoApply: true,
      endurance: false,
    },
  },
];
for (const { generation, settings } of RUNS) {
  test(`the Quench batch passes on v${generation}, and leaves the world as it was`, async ({ openTable }) => {
    test.slow();
    const table = await openTable({ generation, world: worldWith(settings) });
    const gm = await table.join("GM");
    await table.idle();
    const before = stored(table);
    expect(await gm.page.evaluate(runBatch)).toEqual(Array(CHECKS).fill("passed"));
    await table.idle();
    expect(stored(table)).toEqual(before);
    await expect(gm.token("Marine")).toBeVisible();
    await expect(gm.page.locator(".application.body-stun")).toHaveCount(0);
    await expect(gm.notifications).toHaveCount(0);
  });
}

test("the settings button reports a failure, spares a running fight, and still cleans up", async ({
  table,
}) => {
  test.slow();
  const gm = await table.join("GM");
  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.page.evaluate(async () => {
    await (
      await Combat.create({ combatants: [{ actorId: game.actors.getName("Gunman").id }] })
    ).startCombat();
    // A module that vetoes damage.
    Hooks.on("body-stun.preApplyDamage", () => false);
  });
  await table.idle();
  const before = stored(table);

  await gm.page.locator("#sidebar-tabs [data-tab=settings]").click();
  await button(gm.page, "Run the self-check").click();
  const results = gm.page.locator(".bs-self-check-body");
  await expect(results.getByRole("status")).toHaveText(`Passed: ${CHECKS - 5}, failed: 4, skipped: 1`, {
    timeout: 90_000,
  });
  await table.idle();
  expect(stored(table)).toEqual(before);
  expect(
    (await new AxeBuilder({ page: gm.page }).include(".bs-self-check-body").analyze()).violations,
  ).toEqual([]);

  await button(results, "Copy results").click();
  await expect(gm.notifications).toHaveText(["The results are on the clipboard."]);
  const copied = await gm.page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("[failed] A punch on a vest does 6 STUN A module stopped this damage.");
  expect(copied).toContain("[skipped] A Turn is played");
});
