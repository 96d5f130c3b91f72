import AxeBuilder from "@axe-core/playwright";
import { actor, idOf } from "../../sandbox/demo/documents.ts";
import { expect, test, type Client } from "../support/fixtures.ts";
import { battlefield, fighter, sixFighters, Tracker } from "./combat-world.ts";

const DAY = 86_400;
const has = (client: Client, name: string, figures: Record<string, unknown>) =>
  expect.poll(() => client.figures(name), name).toMatchObject(figures);
const worldTime = (client: Client) => client.page.evaluate(() => game.time.worldTime);

test.use({ world: sixFighters() });

test("six combatants fight two full Turns", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const [tracker, hers] = [await Tracker.open(gm), await Tracker.open(ana)];

  await test.step("the opening Segment 12, and a rewind over its Recoveries", async () => {
    await expect(tracker.root.locator("[data-action=rollAll], .token-initiative")).toHaveCount(0);
    await tracker.press("startCombat");
    await tracker.shows("12 Boss");
    await tracker.play("12 Ana");
    await has(gm, "Ana", { stun: 10, end: 18 });
    await hers.play("12 Ben");
    await tracker.play("12 Thug, 12 Sniper, 2 Sniper");
    await has(gm, "Ana", { stun: 18, end: 26 });

    await tracker.press("previousTurn");
    await tracker.shows("12 Sniper");
    await has(gm, "Ana", { stun: 10, end: 18 });
    await has(gm, "Victim", { body: -7 });
    await expect(gm.cards).toHaveCount(0);
    expect(await worldTime(gm)).toBe(0);

    await tracker.play("2 Sniper");
    await has(gm, "Ana", { stun: 18, end: 26 });
    await expect(gm.cards.locator("li")).toHaveText([
      /Boss\s+\+10 STUN/,
      /Ana\s+\+8 STUN\s+\+8 END/,
      /Victim\s+−1 BODY/,
    ]);
    await expect(ana.cards.locator("li")).toHaveText([/Ana\s+\+8 STUN\s+\+8 END/]);
  });

  await test.step("a hold, an abort, a knockout and waking", async () => {
    await tracker.play("3 Boss, 3 Ana");
    await hers.row("Ana").getByRole("button", { name: "Hold" }).click();
    await tracker.shows("4 Ben");
    await hers.row("Ana").getByRole("button", { name: "Act now" }).click();
    await hers.shows("4 Ana");
    await hers.play("4 Ben");
    await has(gm, "Ana", { end: 24 });
    await tracker.play("4 Sniper, 5 Boss");

    await hers.row("Ana").getByRole("button", { name: "Abort" }).click();
    await expect(tracker.row("Ana")).toContainText("Aborted");
    const { screen, row } = await tracker.openScreen();
    await row("Thug").getByRole("textbox", { name: "STUN" }).fill("-26");
    await gm.page.keyboard.press("Enter");
    await has(gm, "Thug", { stun: -6, statuses: ["knockedOut", "prone"] });
    await screen.locator("[data-action=close]").click();

    await tracker.play("6 Ana");
    await expect(hers.root).toContainText("This Phase was given up to Abort.");
    await tracker.play("6 Thug");
    await has(gm, "Thug", { stun: -2, end: 20 });
    await tracker.play(
      "6 Sniper, 8 Boss, 8 Ben, 8 Sniper, 9 Ana, 10 Boss, 10 Sniper, 12 Boss, 12 Ana, 12 Ben, 12 Thug",
    );
    await has(gm, "Thug", { stun: 2, end: 2, statuses: ["prone"] });
    await has(gm, "Ana", { stun: 18, end: 18 });
    await tracker.play("12 Sniper, 2 Sniper");
    await has(gm, "Thug", { stun: 6, end: 6 });
    await has(gm, "Victim", { body: -9, statuses: ["dying", "prone"] });
  });

  await test.step("a reinforcement, a retreat and a death by bleeding", async () => {
    await tracker.play(
      "3 Boss, 3 Ana, 4 Ben, 4 Sniper, 5 Boss, 6 Ana, 6 Thug, 6 Sniper, 8 Boss, 8 Ben, 8 Sniper",
    );
    await tracker.play("9 Ana, 10 Boss, 10 Sniper, 12 Boss, 12 Ana, 12 Ben");
    await gm.token("Agent").click();
    await tracker.press("addSelected");
    await tracker.row("Boss").getByRole("button", { name: "Remove" }).click();
    await table.idle();
    await tracker.shows("12 Ben");
    await tracker.play("12 Agent, 12 Thug, 12 Sniper, 2 Agent");
    await expect(ana.cards.last().locator("li").last()).toHaveText(/^\s*Victim\s+Bleeds to death.\s*$/);
  });

  await has(gm, "Boss", { body: 10, stun: 40, end: 40, statuses: [] });
  await has(gm, "Ana", { body: 10, stun: 34, end: 26, statuses: [] });
  await has(gm, "Ben", { body: 10, stun: 30, end: 30, statuses: [] });
  await has(gm, "Thug", { body: 10, stun: 10, end: 10, statuses: ["prone"] });
  await has(gm, "Sniper", { body: 10, stun: 20, end: 20, statuses: [] });
  await has(gm, "Victim", { body: -10, statuses: ["dead"] });
  expect(await worldTime(gm)).toBe(26);
});

test("the GM screen edits and attacks, and keeps figures from players", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const { screen, row } = await (await Tracker.open(gm)).openScreen();
  await screen.getByRole("button", { name: "Begin the fight" }).click();
  await expect(screen.locator(".bs-acting")).toContainText("Boss");
  await expect(row("Ben").getByRole("img", { name: "Phases: 4, 8, 12" })).toBeVisible();
  await expect(row("Ana").locator(".bs-screen-dcv, .bs-screen-defense")).toHaveText(["7", "7 (5)", "5 (3)"]);
  expect((await new AxeBuilder({ page: gm.page }).include(".bs-screen-body").analyze()).violations).toEqual(
    [],
  );

  await row("Thug").getByText("Thug").hover();
  await expect(gm.token("Thug")).toHaveClass(/hover/);
  const stun = row("Boss").getByRole("textbox", { name: "STUN" });
  await stun.fill("lots");
  await stun.press("Enter");
  await expect(gm.notifications).toContainText("lots");
  await expect(stun).toHaveValue("20");

  await test.step("a row that is kept up to date reads as one drawn afresh", async () => {
    const markup = async () =>
      (await row("Ben").evaluate(({ outerHTML }) => outerHTML)).replace(/>\s+</g, "><");
    await gm.withActor("Ben", async (ben) => {
      await ben.update({ "system.characteristics.body": 14 });
      await game.system.api.editPool(ben, "stun", "=-5");
    });
    await expect(row("Ben").getByRole("textbox", { name: "STUN" })).toHaveValue("-5");
    const kept = await markup();
    await screen.locator("[data-action=close]").click();
    await gm.page.evaluate(() => game.system.api.openScreen());
    expect(await markup()).toBe(kept);
    await gm.withActor("Ben", (ben) => game.system.api.editPool(ben, "stun", "20"));
  });

  const theirs = await (await Tracker.open(ana)).openScreen();
  await expect(theirs.screen.locator(".bs-screen-name")).toHaveText(["Boss", "Ana", "Ben", "Thug", "Victim"]);
  await expect(theirs.row("Boss")).not.toContainText(/\d/);
  await expect(theirs.screen.getByRole("textbox")).toHaveCount(3);

  const sheet = await gm.openSheet("Ana");
  await gm.withActor("Ana", (owner) => void owner.sheet.setPosition({ left: 420, top: 0 }));
  await gm.page.evaluate(
    () => void foundry.applications.instances.get("body-stun-screen").setPosition({ left: 0 }),
  );
  await gm.forceDice(3, 3, 3, 4);
  await gm.drag(sheet.locator(".bs-row", { hasText: "Pistol" }), row("Thug").getByText("Thug"));
  // 4 + 1 BODY, and three times that in STUN, against no resistant defense.
  await expect(gm.cards.last().locator(".bs-target")).toContainText(/Thug[^]*5\s+BODY\s+15\s+STUN/);
});

test("a step is taken once, in few writes, whatever is in the fight", async ({ openTable }) => {
  const crowd = Array.from({ length: 20 }, (_, index) => fighter(`Mook${index}`, { spd: 0 }, { stun: -2 }));
  const world = battlefield(
    [
      fighter("Blur", { spd: 14, dex: 20, stun: 40, rec: 8 }, { stun: 10 }),
      actor("vehicle", "Car"),
      ...crowd,
    ],
    { extras: [{ _id: idOf("nobody"), name: "Nobody" }] },
  );
  const table = await openTable({
    world: { ...world, users: [...world.users, { _id: idOf("co"), name: "Co", role: 4 }] },
    generation: 13,
  });
  const both = [await table.join("GM"), await table.join("Co")];
  const [gm, other] = (await both[0].page.evaluate(() => game.user.isActiveGM)) ? both : both.toReversed();
  const [tracker, second] = [await Tracker.open(gm), await Tracker.open(other)];
  await tracker.press("startCombat");
  await second.shows("12 Blur");

  await test.step("two GMs and a double click end the Turn once", async () => {
    await table.idle();
    table.writes.reset();
    table.faults.writeDelay = 1500;
    await Promise.all([tracker.root.locator("[data-action=nextTurn]").dblclick(), second.press("nextTurn")]);
    await tracker.shows("1 Blur");
    await table.idle();
    table.faults.writeDelay = 0;
    expect(table.writes.longestChain).toBeLessThanOrEqual(3);
    await has(gm, "Blur", { stun: 18 });
    await has(gm, "Mook19", { stun: 2, end: 2, statuses: ["prone"] });
    await expect(gm.cards).toHaveCount(1);
  });

  await test.step("a plain Phase is one write", async () => {
    table.writes.reset();
    await tracker.play("2 Blur");
    await table.idle();
    expect(table.writes.count).toBe(1);
  });

  await test.step("a second GM finishes the step that the first dropped out of", async () => {
    table.faults.dropAt = (write) =>
      write.name === "Combat" ? { when: "before", then: "reload" } : undefined;
    await tracker.press("nextRound");
    await expect(other.cards).toHaveCount(2);
    await table.idle();
    table.faults.dropAt = undefined;
    await table.leave(gm);
    await second.shows("2 Blur");
    await second.press("nextRound");
    await second.shows("1 Blur");
    await has(other, "Blur", { stun: 26 });
    await expect(other.cards).toHaveCount(2);
  });

  await test.step("a rewind that cannot be stored takes nothing back", async () => {
    table.allowErrors(/refus/i);
    table.faults.refuse = (write) => write.name === "Combat";
    await second.press("previousTurn");
    await expect(other.notifications.last()).toBeVisible();
    await table.idle();
    await has(other, "Blur", { stun: 26 });
    await expect(other.cards).toHaveCount(2);
  });
});

test("an empty combat runs", async ({ openTable }) => {
  const table = await openTable({ world: battlefield([]) });
  const tracker = await Tracker.open(await table.join("GM"));
  await tracker.press("startCombat");
  await tracker.press("nextTurn");
  await expect(tracker.root).toContainText("Turn 2 · Segment 12");
  await expect((await tracker.openScreen()).screen).toContainText("Nobody is in a fight.");
});

test("Recoveries, rest and the calendar heal, each span once", async ({ openTable }) => {
  const wounded = { body: 20, rec: 6, stun: 30, end: 30 };
  const table = await openTable({
    world: battlefield([
      fighter("Ana", wounded, { body: 2, stun: 5, end: 28 }, { owner: "ana" }),
      fighter("Thug", wounded, { body: 2, stun: -25 }),
    ]),
  });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const sheet = await ana.openSheet("Ana");
  await sheet.getByRole("button", { name: "Recovery", exact: true }).click();
  await has(gm, "Ana", { stun: 11, end: 30 });

  await (await gm.openSheet("Thug")).getByRole("button", { name: "Recovery", exact: true }).click();
  await expect(gm.page.locator("dialog.application")).toContainText("out for the scene");
  await gm.page.getByRole("button", { name: "Allow" }).click();
  await has(gm, "Thug", { stun: -19 });

  // REC 6 a month is 1 BODY in 5 days.
  await sheet.getByRole("button", { name: "Rest", exact: true }).click();
  const window = ana.page.locator(".bs-rest");
  await window.getByLabel("Span").selectOption("week");
  await window.getByRole("button", { name: "Rest" }).click();
  await has(gm, "Ana", { body: 3, stun: 30 });

  await gm.page.evaluate((seconds) => game.time.advance(seconds), 7 * DAY);
  await has(gm, "Thug", { body: 3 });
  await has(gm, "Ana", { body: 3 });

  await (await Tracker.open(gm)).root.getByRole("button", { name: "Rest" }).click();
  const party = gm.page.locator(".bs-rest");
  await party.getByLabel("How many").fill("3");
  await party.getByLabel("Span").selectOption("day");
  await party.getByRole("button", { name: "Rest" }).click();
  await has(gm, "Thug", { body: 4 });
  await has(gm, "Ana", { body: 4 });
  expect(await worldTime(gm)).toBe(10 * DAY);
});
