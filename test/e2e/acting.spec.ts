import AxeBuilder from "@axe-core/playwright";
import { scene, token } from "../../sandbox/demo/documents.ts";
import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";
import { cast, has, maneuver, strike, times } from "./acting-world.ts";
import { battlefield, Tracker } from "./combat-world.ts";

test("END, burnt STUN and charges are spent, and refunded with the attack", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast({ brawler: { end: 5 } })) });
  const [gm, ben] = [await table.join("GM"), await table.join("Ben")];
  await ben.openSheet("Brawler");

  await test.step("STR 20 Pushed by 6 costs 8 END: 3 are missing, which burns 2d6", async () => {
    const options = await strike(ben, "Strike", "Thug", [...times(8, 3), 5, 2], { shift: true });
    await options.getByLabel("Push").fill("6");
    await expect(options.locator("output")).toHaveText(["7", "5d6", "8"]);
    await expect(options).toContainText("2d6 STUN burnt");
    await expect(options.locator(".bs-forecast-target")).toHaveText("Thug");
    await ben.page.keyboard.press("Enter");
    await has(gm, "Brawler", { end: 0, stun: 23 });
    await button(ben.cards.last(), "Take back the attack").click();
    await has(gm, "Brawler", { end: 5, stun: 30 });
  });

  await test.step("with END off, nothing is spent", async () => {
    await gm.page.evaluate(() => game.settings.set("body-stun", "endurance", false));
    await table.idle();
    await expect(await strike(ben, "Strike", "Thug", times(7, 3))).toContainText("4d6 Normal");
    await has(gm, "Brawler", { end: 5 });
  });

  await test.step("an empty pistol is refused until it is reloaded", async () => {
    const charges = button(await gm.openSheet("Gunman"), /^Reload Pistol/);
    for (const left of [1, 0]) {
      await strike(gm, "Pistol", "Thug", times(4, 6));
      await expect(charges).toHaveAccessibleName(`Reload Pistol: ${left} of 2 left, spare clips: 1`);
    }
    await strike(gm, "Pistol", "Thug", []);
    await expect(gm.notifications).toHaveText(["Pistol is empty. Reload it first."]);
    await button(gm.cards.last(), "Take back the attack").click();
    await expect(charges).toHaveAccessibleName(/1 of 2 left/);
    await charges.click();
    await expect(charges).toHaveAccessibleName(/2 of 2 left/);
  });
});

// The Thug is three squares away, or four hexes, or 3.47 spaces as the crow flies.
const SCENES = [
  {
    name: "squares",
    grid: { type: 1, distance: 4, units: "m" },
    ruleset: "5e",
    range: 'Range, 6" −2',
    needed: 11,
  },
  {
    name: "hexes",
    grid: { type: 2, distance: 3, units: "inches" },
    ruleset: "5e",
    range: 'Range, 12" −4',
    needed: 9,
  },
  {
    name: "no grid",
    grid: { type: 0, distance: 10, units: "m" },
    ruleset: "6e",
    range: "Range, 35 m −6",
    needed: 7,
  },
];
for (const { name, grid, ruleset, range, needed } of SCENES) {
  test(`range is measured on a scene with ${name}`, async ({ openTable }) => {
    const [gunman, , thug] = cast();
    const world = battlefield([gunman, thug]);
    world.scenes = [
      scene("Yard", [token(gunman, 0, 1, { y: 94 }), token(thug, 3, 3, { y: 268 })], {
        grid: { ...grid, size: 100 },
      }),
    ];
    world.settings["body-stun.ruleset"] = ruleset;
    const gm = await (await openTable({ world })).join("GM");
    await gm.openSheet("Gunman");
    const card = await strike(gm, "Pistol", "Thug", times(4, 2));
    await expect(card).toContainText(range);
    await expect(card).toContainText(`needed ${needed}`);
  });
}

test("the options follow the maneuver, the levels and the aim", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast()), generation: 13 });
  const gm = await table.join("GM");
  await gm.openSheet("Brawler");

  await test.step("a Move Through hurts both", async () => {
    const options = await strike(gm, "Strike", "Thug", times(11, 3), { shift: true });
    // OCV 7 against DCV 4 hits on 14 or less: 196 rolls in 216.
    await expect(options.locator("[data-chance=hit]")).toContainText("91%");
    await options.getByLabel("Maneuver").selectOption("moveThrough");
    await options.getByLabel("Velocity").fill("10");
    await expect(options.locator("output")).toHaveText(["5", "7d6", "2"]);
    await button(options, "Damage 0").click();
    await expect(options.locator("output")).toHaveText(["3", "8d6", "2"]);
    await expect(options.locator("[data-chance=hit]")).toContainText("50%");
    expect(
      (await new AxeBuilder({ page: gm.page }).include(".bs-options-body").analyze()).violations,
    ).toEqual([]);
    await options.getByLabel("Maneuver").press("Enter");
    await button(gm.cards.last(), "Apply all").click();
    // 24 STUN and 8 BODY, of which the Brawler takes half.
    await has(gm, "Thug", { stun: 18, body: 4, statuses: ["stunned"] });
    await has(gm, "Brawler", { stun: 22, body: 10 });
  });

  await test.step("a blow to a Stunned head, with the levels still in damage", async () => {
    const options = await strike(gm, "Strike", "Thug", [3, 3, 3, ...times(5, 1)], { shift: true });
    await options.getByLabel("Aim at").selectOption("head");
    await button(options, "Roll").click();
    // OCV 5 less half of 8, against half of DCV 4. The head doubles the 3 STUN that pass PD.
    await expect(gm.cards.nth(1)).toContainText("Hit: rolled 9, needed 10");
    await expect(gm.cards.nth(1).locator(".bs-taken")).toHaveText("0 BODY 6 STUN");
  });
});

test("maneuvers hold until the next Phase, and defending out of turn is an Abort", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast()) });
  const [gm, ben] = [await table.join("GM"), await table.join("Ben")];
  const tracker = await Tracker.open(gm);
  await tracker.press("startCombat");
  const sheet = await ben.openSheet("Brawler");
  await gm.openSheet("Thug");
  const thugStrikes = () => strike(gm, "Strike", "Brawler", times(5, 2));

  await test.step("a Martial Strike adds 2d6 and 2 DCV", async () => {
    await tracker.play("12 Brawler");
    await expect(await strike(ben, "Martial Strike", "Thug", times(9, 6))).toContainText("6d6 Normal");
    await tracker.play("12 Thug");
    await expect(await thugStrikes()).toContainText("needed 8");
    await tracker.play("4 Gunman");
  });

  await test.step("a Block stops a hit, the next takes -2, and a failure ends them", async () => {
    for (const [needed, verdict] of [
      [14, "Blocked"],
      [12, "Hit"],
    ]) {
      const hit = await thugStrikes();
      await expect(hit).toBeVisible();
      await ben.forceDice(5, 4, 4);
      await button(ben.cards.last(), "Block").click();
      await expect(gm.cards.last()).toContainText(`Rolled 13, needed ${needed}`);
      await expect(ben.cards.last()).not.toContainText("needed");
      await expect(hit.locator(".bs-verdict")).toContainText(`${verdict}`);
    }
    await button(sheet, "Block").click();
    await expect(ben.notifications).toContainText(["no more blocking"]);
    await tracker.play("4 Brawler, 6 Thug, 8 Gunman, 8 Brawler");
  });

  await test.step("a Dodge adds 3 DCV until the next Phase", async () => {
    await button(sheet, "Dodge").click();
    await expect(ben.cards.last()).toContainText("+3 DCV");
    await table.idle();
    await expect(await thugStrikes()).toContainText("needed 7");
    await tracker.play("12 Gunman, 12 Brawler");
    await expect(await thugStrikes()).toContainText("needed 10");
  });

  await test.step("a Haymaker adds 4d6, costs 5 DCV and lands late", async () => {
    const haymaker = gm.cards.nth(await gm.cards.count());
    await maneuver(ben, "haymaker", "Thug", times(11, 2));
    await expect(haymaker).toContainText("It lands at the end of the next Segment.");
    await expect(button(haymaker, "Apply")).toHaveCount(0);
    await table.idle();
    await expect(await thugStrikes()).toContainText("needed 15");
    await tracker.play("12 Thug, 4 Gunman");
    await button(haymaker, "Apply").click();
    await has(gm, "Thug", { stun: 26, body: 4 });
  });
});

test("a miss ends a Sweep, and knockback's damage is one click away", async ({ openTable }) => {
  const world = battlefield(cast());
  world.settings["body-stun.knockback"] = "knockback";
  const gm = await (await openTable({ world })).join("GM");
  await gm.openSheet("Brawler");

  await test.step("three blows at OCV 7 - 4", async () => {
    const blow = (face: number) => [...times(3, face), ...times(4, 2), 6, 6];
    const options = await strike(gm, "Strike", "Thug", [...blow(3), ...blow(4), ...blow(2)], { shift: true });
    await options.getByLabel("Maneuver").selectOption("sweep");
    await expect(options.getByLabel("Attacks")).toHaveValue("2");
    await options.getByLabel("Attacks").fill("3");
    await button(options, "Roll").click();
    await expect(gm.cards.last().locator(".bs-verdict")).toHaveText([
      "Hit: rolled 9, needed 10",
      "Miss: rolled 12, needed 10",
      "No hit: the attack before it missed",
    ]);
    await has(gm, "Brawler", { end: 18 });
  });

  await test.step("8 BODY less a roll of 2 throws the Thug 6 inches, for 3d6 on landing", async () => {
    const card = await strike(gm, "Strike", "Thug", [3, 3, 3, ...times(4, 6), 1, 1]);
    await expect(card).toBeVisible();
    await gm.forceDice(...times(3, 3));
    await button(card, "Ground: 3d6").click();
    await expect(card.locator(".bs-taken")).toHaveText(["6 BODY 22 STUN", "1 BODY 7 STUN"]);
    await button(card, "Apply all").click();
    await has(gm, "Thug", { body: 3, stun: 11, statuses: ["prone", "stunned"] });
  });
});

test("a Grab is escaped by a STR contest, and a dive ends prone", async ({ openTable }) => {
  const gm = await (await openTable({ world: battlefield(cast()) })).join("GM");
  await gm.openSheet("Thug");
  await maneuver(gm, "grab", "Brawler", times(5, 2));
  await button(gm.cards.last(), "Apply").click();
  await has(gm, "Brawler", { statuses: ["grabbed"] });

  const sheet = await gm.openSheet("Brawler");
  await gm.forceDice(3, 3, 3, 3, 6, 3);
  await button(sheet, "Escape").click();
  await expect(gm.cards.last()).toContainText(/Brawler: 4 BODY\s+Thug: 3 BODY\s+Breaks free of Thug/);
  await has(gm, "Brawler", { statuses: [], end: 18 });

  await gm.forceDice(3, 3, 3);
  await button(sheet, "Dive For Cover").click();
  await gm.page.getByLabel("Distance").fill("3");
  await gm.page.keyboard.press("Enter");
  await expect(gm.cards.last()).toContainText("Rolled 9, needed 9");
  await has(gm, "Brawler", { statuses: ["prone"], end: 17 });
  await button(gm.cards.last(), "Undo").click();
  await has(gm, "Brawler", { statuses: [], end: 18 });
});

test("Paramedics stabilizes the dying, and a character who cannot act is told why", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast({ brawler: { stun: 0 }, thug: { body: -4 } })) });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const sheet = await ana.openSheet("Gunman");

  await sheet.getByRole("tab", { name: "Characteristics" }).click();
  await ana.forceDice(5, 5, 4);
  await button(sheet, "Roll DEX: 13 or less").click();
  await expect(ana.cards.last()).toContainText(/Rolled 14, needed 13\s+Failure\s+by 1/);

  await ana.forceDice(4, 4, 4);
  await ana.withActor("Gunman", (actor) =>
    game.system.api.rollSkill(actor, actor.items.getName("Paramedics"), { modifier: 2 }),
  );
  await expect(ana.cards.last()).toContainText(/Rolled 12, needed 13.*Success/s);

  await sheet.getByRole("tab", { name: "Skills and powers" }).click();
  await ana.target("Thug");
  await ana.forceDice(3, 3, 3);
  await button(sheet, /^Roll Paramedics/).click();
  await expect(gm.cards.last()).toContainText("Rolled 9, needed 9");
  await expect(ana.cards.last()).toContainText(/Rolled 9\s+Thug is stabilized/);
  await has(gm, "Thug", { statuses: ["dying", "prone", "stabilized"] });

  await ana.target("Brawler");
  await gm.withActor("Gunman", (actor) => actor.update({ system: { stun: { value: 0 } } }));
  await table.idle();
  await button(sheet, /^Roll Paramedics/).click();
  await expect(ana.notifications).toHaveText(["Gunman cannot act: Knocked Out."]);

  await gm.openSheet("Brawler");
  const card = await strike(gm, "Strike", "Thug", times(7, 2));
  await expect(gm.page.locator("dialog")).toContainText("Brawler cannot act: Knocked Out.");
  await button(gm.page, "Allow").click();
  await expect(card).toContainText("4d6 Normal");
});
