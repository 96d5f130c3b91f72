import { button, dragAttack, row } from "../support/attacks.ts";
import { audit } from "../support/audit.ts";
import { expect, test } from "../support/fixtures.ts";
import { closeWindow } from "../support/sheet-world.ts";
import { TOURS, tourWorld } from "../support/tour.ts";

for (const [lang, theme] of [
  ["en", "light"],
  ["es", "dark"],
] as const) {
  test(`every card and window passes axe and fits its frame: ${lang}, ${theme}`, async ({ openTable }) => {
    test.slow();
    const table = await openTable({ world: tourWorld() });
    const [gm, ana] = [await table.join("GM", { lang, theme }), await table.join("Ana", { lang, theme })];
    const look = async (name, screen) => {
      await screen.waitFor();
      await table.redrawn();
      await audit(name, screen);
    };
    for (const tour of TOURS) await test.step(tour.name, () => tour({ table, gm, ana, look }));
  });
}

/** Only what Tab can reach counts as reachable. */
async function key(control, keys = "Enter") {
  await expect(control).toBeEnabled();
  expect(await control.evaluate(({ tabIndex }) => tabIndex)).toBeGreaterThanOrEqual(0);
  await control.press(keys);
}

test("whatever a drag does, the keyboard does", async ({ table }) => {
  const gm = await table.join("GM");
  const { page } = gm;
  const dialog = page.locator("dialog.application");
  const answer = async (...labels) => {
    for (const [index, label] of labels.entries())
      await dialog.locator("select").nth(index).selectOption({ label });
    await key(dialog.locator("[data-action=ok]"));
    await dialog.waitFor({ state: "detached" });
  };
  await gm.token("Marine").click();
  await page.locator("#sidebar-tabs [data-tab=combat]").click();
  await page.locator("#combat [data-action=addSelected]").click();
  const sheet = await gm.openSheet("Gunman");
  const pistol = row(sheet, "9mm pistol").locator(".bs-row-main");

  await test.step("dice onto a token, and an attack onto a token or a row of the GM screen", async () => {
    await gm.forceDice(3, 3, 3, 4);
    await key(pistol);
    await expect(gm.cards).toHaveCount(1);
    await key(page.locator("#combat [data-command=screen]"));
    await key(page.locator(".bs-screen tr", { hasText: "Marine" }).getByRole("button", { name: "Target" }));
    await key(gm.cards.last().locator("[data-click=addTargets]"));
    await key(button(gm.cards.last(), "Apply"));
    await expect.poll(() => gm.figures("Marine")).toMatchObject({ body: 11, stun: 19 });

    await gm.forceDice(3, 3, 3, 4);
    await key(pistol);
    await expect(gm.cards.nth(1).locator(".bs-target")).toContainText(/Marine\s+1 BODY\s+8 STUN/);
  });

  await test.step("an attack onto the hotbar", async () => {
    await key(sheet.locator("[data-action=toggleControls]"));
    await key(page.getByRole("button", { name: "Put an attack on the hotbar" }));
    await answer("9mm pistol");
    await expect
      .poll(() => page.evaluate(() => game.macros.get(game.user.hotbar[1])?.name))
      .toBe("9mm pistol");
  });

  await test.step("an actor into a chase, and a weapon onto an opponent", async () => {
    await page.evaluate(() =>
      game.items
        .getName("Harbor run")
        .sheet.render({ force: true })
        .then(() => null),
    );
    await key(button(page.locator(".bs-chase-sheet"), "Open the chase"));
    const chase = page.locator(".bs-chase-window");
    await key(chase.locator("[data-action=add]").first());
    await answer("Brawler");
    await expect(chase.locator(".bs-entrant", { hasText: "Brawler" })).toBeVisible();
    await key(chase.locator("[data-action=start]"));
    await key(button(chase.getByRole("region", { name: "Smuggler" }), "Shoot"));
    await answer();
    await expect(chase.getByRole("status")).toContainText("Revolver");
  });
});

test("Dice So Nice is given each roll once", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const shown: number[] = [];
  for (const { page } of [gm, ana]) {
    await page.exposeFunction("showFaces", (faces) => shown.push(...faces));
    // The module animates a new message's rolls by itself, and any others when it is asked.
    await page.evaluate(() => {
      const show = (roll) =>
        globalThis.showFaces(roll.dice.flatMap((die) => die.results.map(({ result }) => result)));
      game.dice3d = { showForRoll: show };
      Hooks.on(
        "createChatMessage",
        ({ rolls }, _options, userId) => userId === game.user.id && rolls.forEach(show),
      );
      Hooks.on(
        "updateChatMessage",
        ({ rolls }, changes, _options, userId) =>
          changes.rolls && userId === game.user.id && rolls.forEach(show),
      );
    });
  }
  const shownSince = async () => {
    await table.idle();
    return shown.splice(0);
  };

  await dragAttack(ana, "Gunman", "9mm pistol", "Marine", [1, 2, 3, 4]);
  const card = gm.cards.last();
  await button(card, "Overrule").click();
  expect(await shownSince()).toEqual([1, 2, 3, 4]);

  await gm.forceDice(6);
  await button(card, "Reroll damage").click();
  await expect(card).toContainText("7 BODY");
  expect(await shownSince()).toEqual([6]);

  await button(card, "Apply").click();
  await button(card, "Undo").click();
  await closeWindow(ana.page.locator(".bs-actor-window"));
  await ana.target("Investigator");
  await ana.cards.last().locator("[data-click=addTargets]").click();
  await expect(card).toContainText("Investigator");
  expect(await shownSince()).toEqual([]);

  const sheet = await ana.openSheet("Gunman");
  await sheet.getByRole("tab", { name: "Characteristics" }).click();
  await ana.forceDice(5, 4, 2);
  await sheet.getByRole("button", { name: "Roll DEX" }).click();
  await expect(gm.cards).toHaveCount(2);
  expect(await shownSince()).toEqual([5, 4, 2]);
});
