import { demoWorld } from "../../sandbox/demo/world.ts";
import { button, dragAttack, row, worldWith } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

// A marine has BODY 12, STUN 12 + 8 + 7, CON 13, PD 3 and DCV 5. The vest adds 4 resistant.
const FRESH = { body: 12, stun: 27, end: 26, statuses: [] };
const PUNCH = {
  attacker: "Brawler",
  owner: "Ben",
  weapon: "Strike",
  faces: [6, 2, 5],
  dice: "= 13 STUN · 4 BODY",
};
const SHOT = {
  attacker: "Gunman",
  owner: "Ana",
  weapon: "9mm",
  faces: [4],
  dice: "+1 = 5 BODY × 3 = 15 STUN",
};
const EXAMPLES = [
  {
    ...PUNCH,
    target: "Unarmored marine",
    body: 1,
    stun: 10,
    working: "BODY 4 − 3 PD STUN 13 − 3 PD",
    statuses: [],
  },
  {
    ...PUNCH,
    target: "Marine",
    body: 0,
    stun: 6,
    working: "BODY 4 − 4 Vest − 3 PD STUN 13 − 4 Vest − 3 PD",
    statuses: [],
  },
  {
    ...SHOT,
    target: "Marine",
    body: 1,
    stun: 8,
    working: "BODY 5 − 4 Vest STUN 15 − 4 Vest − 3 PD",
    statuses: [],
  },
  {
    ...SHOT,
    target: "Unarmored marine",
    body: 5,
    stun: 15,
    working: "BODY 5 STUN 15",
    statuses: ["stunned"],
  },
];

for (const generation of [13, 14]) {
  for (const role of ["GM", "player"]) {
    test(`the article's four examples, as ${role} on v${generation}`, async ({ openTable }) => {
      const table = await openTable({ generation });
      const gm = await table.join("GM");
      const players = role === "player" ? { Ana: await table.join("Ana"), Ben: await table.join("Ben") } : {};
      for (const [index, example] of EXAMPLES.entries()) {
        const { target, body, stun, statuses } = example;
        const attacker = players[example.owner] ?? gm;
        await dragAttack(attacker, example.attacker, example.weapon, target, [3, 3, 3, ...example.faces]);

        await expect(gm.cards).toHaveCount(index + 1);
        const card = gm.cards.last();
        await expect(card.locator(".bs-thrown")).toContainText(example.dice);
        await expect(card.locator(".bs-taken")).toHaveText(`${body} BODY ${stun} STUN`);
        await expect(card.locator(".bs-working")).toContainText(example.working);

        await button(card, "Apply").click();
        await expect
          .poll(() => gm.figures(target))
          .toEqual({ ...FRESH, body: 12 - body, stun: 27 - stun, statuses });
        await expect(gm.token(target).locator("[data-bar=bar2]")).toHaveAttribute(
          "data-value",
          String(27 - stun),
        );
        await button(card, "Undo").click();
        await expect.poll(() => attacker.figures(target)).toEqual(FRESH);
        await expect(gm.cards).toHaveCount(index + 1);
      }
    });
  }
}

test("a player sees the dice and the hit, but nothing of the target", async ({ openTable }) => {
  const world = demoWorld();
  world.scenes[0].tokens.find(({ name }) => name === "Marine").displayName = 0;
  const table = await openTable({ world });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const sheet = await ana.openSheet("Gunman");
  await ana.forceDice(5, 4, 4, 4);
  await ana.drag(row(sheet, "9mm"), ana.page.locator("#scene [data-token-id^=Marine]"));
  const [mine, theirs] = [ana.cards.last(), gm.cards.last()];
  await expect(theirs).toContainText("Miss: rolled 13, needed 12");
  await expect(mine).toContainText("Rolled 13: hits up to DCV 4");
  await expect(mine.locator(".bs-target")).toHaveText("Someone Miss");

  await button(theirs, "Overrule").click();
  await gm.forceDice(3, 3, 3);
  await button(theirs, "Reroll attack").click();
  await expect(theirs).toContainText("Hit: rolled 9, needed 12");
  await button(theirs, "Apply").click();
  await expect(gm.page.locator(".scrolling-text")).toHaveText(["−1 BODY", "−8 STUN"]);
  await expect(mine.locator(".bs-target")).toHaveText("Someone Hit Applied");
  expect(await mine.innerHTML()).not.toMatch(/Marine|Vest|needed|DCV 5/);
  expect(await ana.page.locator(".scrolling-text").count()).toBe(0);

  await gm.page.evaluate(() => game.settings.set("body-stun", "showDamage", true));
  await expect(mine.locator(".bs-target")).toHaveText("Someone 1 BODY 8 STUN Hit Applied");
});

test("the GM overrules a miss, a defense, the dice, a figure and a target", async ({ table }) => {
  const gm = await table.join("GM");
  await dragAttack(gm, "Gunman", "9mm", "Marine", [6, 6, 5, 4]);
  const card = gm.cards.last();
  const taken = card.locator(".bs-taken");
  await button(card, "Overrule").click();
  await button(card, "Make it a hit").click();
  await expect(taken).toHaveText("1 BODY 8 STUN");

  await button(card, "− 4 Vest").first().click();
  await expect(taken).toHaveText("5 BODY 15 STUN");
  await button(card, "− 4 Vest").first().click();
  await expect(taken).toHaveText("1 BODY 8 STUN");

  await gm.forceDice(6);
  await button(card, "Reroll damage").click();
  await expect(taken).toHaveText("3 BODY 14 STUN");

  await card.getByLabel("STUN", { exact: true }).fill("40");
  await gm.page.keyboard.press("Enter");
  await expect(taken).toHaveText("3 BODY 40 STUN");
  await expect(card).toContainText("Knocked Out: Unconscious");
  await button(card, "Apply").dblclick();
  await table.idle();
  expect(await gm.figures("Marine")).toEqual({
    ...FRESH,
    body: 9,
    stun: -13,
    statuses: ["knockedOut", "prone"],
  });

  await button(card, "Undo").click();
  await button(card, "Remove target").click();
  await expect(card.locator(".bs-target")).toHaveCount(0);
  expect(await gm.figures("Marine")).toEqual(FRESH);
});

test("an attack with no target takes them later, and Apply all lands on each", async ({ table }) => {
  const gm = await table.join("GM");
  const sheet = await gm.openSheet("Gunman");
  await gm.forceDice(3, 3, 3, 6);
  await row(sheet, "9mm").locator(".bs-row-main").click();
  const card = gm.cards.last();
  await gm.drag(card.locator(".bs-thrown"), gm.token("Car"));
  await expect(card.locator(".bs-target")).toHaveCount(1);
  await gm.target("Marine", "Investigator");
  await button(card, "Add targeted tokens").click();
  // 7 BODY and 21 STUN. The car has PD 3, and the investigator nothing resistant.
  await expect(card.locator(".bs-taken")).toHaveText([
    "4 BODY 0 Structure",
    "3 BODY 14 STUN",
    "7 BODY 21 STUN",
  ]);

  await button(card, "Apply all").click();
  await expect
    .poll(() => gm.figures("Investigator"))
    .toMatchObject({ body: 1, stun: -4, statuses: ["knockedOut", "prone"] });
  expect(await gm.figures("Car")).toEqual({ body: 11, structure: 3, statuses: [] });
  expect(await gm.withActor("Marine", ({ id }) => game.actors.get(id).system.stun.value)).toBe(27);

  await expect(row(sheet, "9mm")).toContainText(/14\s*\/\s*15/);
  await button(card, "Take back the attack").click();
  await expect(card).toContainText("This attack was taken back.");
  await expect.poll(() => gm.figures("Marine")).toEqual(FRESH);
  await expect(row(sheet, "9mm")).toContainText(/15\s*\/\s*15/);
});

test("a player attacks from the hotbar, and the settings say who applies", async ({ openTable }) => {
  const table = await openTable({ world: worldWith({ attackersApply: true }) });
  const [gm, ana, ben] = [await table.join("GM"), await table.join("Ana"), await table.join("Ben")];
  const slot = ana.page.locator("#hotbar [data-slot='1']");
  await ana.drag(row(await ana.openSheet("Gunman"), "9mm"), slot);
  await table.idle();
  await ana.target("Marine", "Brawler");
  await ana.forceDice(3, 3, 3, 1);
  await slot.click();

  // The attacker may apply to an NPC, and only its owner to a player's character.
  await expect(button(ana.cards.last(), "Apply")).toHaveCount(1);
  await button(ben.cards.last(), "Apply").click();
  await expect.poll(() => gm.figures("Brawler")).toMatchObject({ body: 8, stun: 20 });
  await button(ana.cards.last(), "Apply").click();
  await expect(button(gm.cards.last(), "Undo")).toHaveCount(2);

  await gm.page.evaluate(() => game.settings.set("body-stun", "autoApply", true));
  await ana.target("Unarmored marine");
  await ana.forceDice(3, 3, 3, 4);
  await slot.click();
  await expect.poll(() => gm.figures("Unarmored marine")).toMatchObject({ body: 7, stun: 12 });
});

for (const [generation, mode] of [
  [13, "blindroll"],
  [14, "blind"],
]) {
  test(`a blind roll stays blind on v${generation}`, async ({ openTable }) => {
    const table = await openTable({ generation });
    const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
    await ana.page.locator("#chat-mode").selectOption(mode);
    await dragAttack(ana, "Gunman", "9mm", "Marine", [3, 3, 3, 4]);
    await expect(gm.cards.last().locator(".bs-taken")).toHaveText("1 BODY 8 STUN");
    await expect(ana.cards).toHaveCount(1);
    expect(await ana.cards.last().innerHTML()).not.toMatch(/bs-card|9mm|Marine/);
  });
}

test("statuses follow the numbers, however they are changed", async ({ table }) => {
  const gm = await table.join("GM");
  const typeInBar = async (name, text) => {
    await gm.token(name).click({ button: "right" });
    await gm.page.locator("#token-hud input[name=bar1]").fill(text);
    await gm.page.keyboard.press("Enter");
    await gm.page.locator("#scene").click({ position: { x: 600, y: 40 } });
  };
  await typeInBar("Investigator", "-10");
  await expect
    .poll(() => gm.figures("Investigator"))
    .toMatchObject({ body: -2, statuses: ["dying", "prone"] });
  await expect(gm.token("Investigator").locator("img[data-status=dying]")).toBeVisible();
  await gm.withActor("Investigator", (actor) => actor.update({ "system.body.value": -8 }).then(() => null));
  await expect.poll(() => gm.figures("Investigator")).toMatchObject({ statuses: ["dead"] });
  await gm.withActor("Investigator", (actor) => actor.update({ "system.body.value": 3 }).then(() => null));
  await expect.poll(() => gm.figures("Investigator")).toMatchObject({ statuses: [] });

  await typeInBar("Car", "-5");
  await expect.poll(() => gm.figures("Car")).toEqual({ body: 0, structure: 0, statuses: ["wrecked"] });
});

test("a module can veto damage and react to it", async ({ table }) => {
  const gm = await table.join("GM");
  await gm.page.evaluate(() => {
    Hooks.once("body-stun.preApplyDamage", () => false);
    Hooks.on(
      "body-stun.applyDamage",
      (actor, { body, stun }) => (globalThis.heard = [actor.name, body, stun]),
    );
  });
  await dragAttack(gm, "Gunman", "9mm", "Marine", [3, 3, 3, 4]);
  await button(gm.cards.last(), "Apply").click();
  await expect(gm.cards.last()).toContainText("A module stopped this damage.");
  expect(await gm.figures("Marine")).toEqual(FRESH);
  await button(gm.cards.last(), "Apply").click();
  await expect.poll(() => gm.page.evaluate(() => globalThis.heard)).toEqual(["Marine", 1, 8]);
});

test("an absent GM, a token with no actor and a deleted target leave the card usable", async ({
  openTable,
}) => {
  const world = worldWith({ attackersApply: true });
  world.scenes[0].tokens.find(({ name }) => name === "Car").actorId = null;
  const table = await openTable({ world });
  const ana = await table.join("Ana");
  await dragAttack(ana, "Gunman", "9mm", "Car", []);
  await expect(ana.notifications.last()).toContainText("That token has no actor");
  await dragAttack(ana, "Gunman", "9mm", "Marine", [3, 3, 3, 4]);
  const card = ana.cards.last();
  await button(card, "Apply").click();
  await expect(ana.notifications.filter({ hasText: "That needs a GM" })).toBeVisible();

  const gm = await table.join("GM");
  await gm.withActor("Marine", ({ token }) => token.delete().then(() => null));
  await expect(card).toContainText("This target has been deleted.");
  await ana.drag(card.locator(".bs-thrown"), ana.token("Unarmored marine"));
  await button(card, "Apply").click();
  await expect.poll(() => gm.figures("Unarmored marine")).toMatchObject({ body: 7, stun: 12 });
});

test("a new world asks its GM for a ruleset, once", async ({ openTable }) => {
  const table = await openTable({ world: { ...demoWorld(), settings: {} } });
  const gm = await table.join("GM");
  await expect(button(gm.cards, /^\W*Gritty/)).toHaveAttribute("aria-pressed", "true");
  await button(gm.cards, /^\W*6th edition/).click();
  await expect(button(gm.cards, /^\W*6th edition/)).toHaveAttribute("aria-pressed", "true");
  await gm.reload();
  const ana = await table.join("Ana");
  expect(await ana.page.evaluate(() => game.settings.get("body-stun", "ruleset"))).toBe("6e");
  await expect(gm.cards).toHaveCount(1);
  await expect(ana.cards).toHaveCount(0);
});

test("a hidden name stays out of the tracker, and a hidden token off the card even once deleted", async ({
  openTable,
}) => {
  const world = demoWorld();
  const tokens = new Map(world.scenes[0].tokens.map((token) => [token.name, token]));
  tokens.get("Marine").displayName = 0;
  tokens.get("Investigator").hidden = true;
  const table = await openTable({ world });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  await gm.page.evaluate(async () => {
    const [marine, investigator] = ["Marine", "Investigator"].map((name) =>
      canvas.scene.tokens.getName(name),
    );
    const combatants = [{ tokenId: marine.id, sceneId: canvas.scene.id, actorId: marine.actorId }];
    await Combat.create({ scene: canvas.scene.id, active: true, combatants });
    await game.system.api.dealDamage("1d6", [marine, investigator]);
    await investigator.delete();
  });
  await expect(gm.cards.last()).toContainText("This target has been deleted.");
  await ana.reload();
  await expect(ana.cards.last().locator(".bs-target")).toHaveText(["Someone Hit"]);
  await ana.page.locator("#sidebar-tabs [data-tab=combat]").click();
  await expect(ana.page.locator("[data-combatant-id] .token-name")).toHaveText("Someone");
});

test("a card far up the log follows its target once it is scrolled to", async ({ table }) => {
  const gm = await table.join("GM");
  await dragAttack(gm, "Gunman", "9mm", "Marine", [3, 3, 3, 4]);
  await expect(gm.cards).toHaveCount(1);
  await gm.withActor("Marine", async (marine) => {
    for (let count = 0; count < 10; count += 1) await game.system.api.dealDamage("1d6", []);
    await marine.items.getName("Vest").update({ "system.active": false });
  });
  await gm.cards.first().scrollIntoViewIfNeeded();
  await expect(gm.cards.first().locator(".bs-taken")).toHaveText("5 BODY 15 STUN");
});
