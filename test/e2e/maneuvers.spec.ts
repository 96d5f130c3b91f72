import { scene, token } from "../../sandbox/demo/documents.ts";
import { button } from "../support/attacks.ts";
import { expect, test, type Client, type Table } from "../support/fixtures.ts";
import { cast, has, maneuver, strike, times } from "./acting-world.ts";
import { battlefield, Tracker } from "./combat-world.ts";

/** Begins the fight, with one player at the table. The Gunman acts first, then the Brawler, then the Thug. */
async function begin(table: Table, user: string, character: string) {
  const [gm, player] = [await table.join("GM"), await table.join(user)];
  const tracker = await Tracker.open(gm);
  await tracker.press("startCombat");
  await tracker.shows("12 Gunman");
  await gm.openSheet("Thug");
  return { gm, player, tracker, sheet: await player.openSheet(character) };
}

/** The Thug, at OCV 4, rolls a 6 to hit and then these dice. */
async function thugStrikes(gm: Client, target: string, faces = [4, 4]) {
  const card = await strike(gm, "Strike", target, [2, 2, 2, ...faces]);
  await expect(card).toBeVisible();
  return card;
}

test("Disarm, Move By and Roll With A Punch", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast()) });
  const { gm, player: ben, tracker, sheet } = await begin(table, "Ben", "Brawler");
  await tracker.play("12 Brawler");
  await ben.target("Thug");

  await test.step("a Disarm is at -2 OCV, and the defender wins a tied contest", async () => {
    for (const [faces, score, outcome] of [
      [[6, 3, 3, 3], "5 to 2", "wins"],
      [[1, 1, 3, 3], "2 to 2", "does not win"],
    ] as const) {
      await ben.forceDice(3, 3, 3, ...faces, 3, 3);
      await button(sheet, "Disarm").click();
      await expect(gm.cards.last()).toContainText(`The attacker ${outcome} the STR contest, ${score}`);
      // OCV 5, with 2 levels, less 2, against DCV 4.
      await expect(gm.cards.last()).toContainText("Hit: rolled 9, needed 12");
      await expect(ben.cards.last()).toContainText(`The attacker ${outcome} the STR contest.`);
      await expect(ben.cards.last()).not.toContainText(score);
    }
    await has(gm, "Brawler", { end: 18 });
  });

  await test.step("a blow that does no damage can be Blocked, but not rolled with", async () => {
    await expect(button(gm.cards.last(), "Block")).toBeVisible();
    await expect(button(gm.cards.last(), "Roll With A Punch")).toHaveCount(0);
  });

  await test.step("a Move By does half STR and v/5, and its attacker takes a third", async () => {
    await ben.forceDice(3, 3, 3, 6, 6, 5, 4);
    await button(sheet, "Move By").click();
    const options = ben.page.locator(".bs-options");
    await expect(options.getByLabel("Velocity")).toHaveValue("6");
    await expect(options.locator("output")).toHaveText(["5", "3d6", "0"]);
    await options.getByLabel("Velocity").fill("14");
    await expect(options.locator("output")).toHaveText(["5", "4d6", "0"]);
    await button(options, "Roll").click();
    // 21 STUN and 6 BODY against PD 2, and 7 and 2 against PD 4.
    await expect(gm.cards.last().locator(".bs-taken")).toHaveText(["4 BODY 19 STUN", "0 BODY 3 STUN"]);
    await button(gm.cards.last(), "Apply all").click();
    await has(gm, "Thug", { stun: 21, body: 6 });
    await has(gm, "Brawler", { stun: 27, body: 10 });
    await tracker.play("12 Thug");
    await expect(await thugStrikes(gm, "Brawler")).toContainText("needed 12");
  });

  await test.step("a Roll With A Punch halves what passes the defenses, and is an Abort", async () => {
    await tracker.play("4 Gunman, 4 Brawler, 6 Thug");
    const hit = await thugStrikes(gm, "Brawler", [6, 5]);
    await expect(hit.locator(".bs-taken")).toHaveText("0 BODY 7 STUN");
    await table.idle();
    await ben.forceDice(4, 4, 4);
    await button(ben.cards.last(), "Roll With A Punch").click();
    // OCV 5, with 2 levels, less 2, against OCV 4.
    await expect(gm.cards.last()).toContainText(/Rolled 12, needed 12.*Takes half damage.*Abort/s);
    await expect(hit.locator(".bs-taken")).toHaveText("0 BODY 3 STUN");
    await button(gm.cards.last(), "Undo").click();
    await expect(hit.locator(".bs-taken")).toHaveText("0 BODY 7 STUN");
  });

  await test.step("a failed one leaves the whole blow, and still costs 2 DCV", async () => {
    await table.idle();
    const hit = ben.cards.nth((await ben.cards.count()) - 2);
    await ben.forceDice(5, 4, 4);
    await button(hit, "Roll With A Punch").click();
    await expect(gm.cards.last()).toContainText(/Rolled 13, needed 12.*Takes the full blow/s);
    await button(hit, "Apply").click();
    // The Recovery after Segment 12 had brought him back to 30.
    await has(gm, "Brawler", { stun: 23 });
    await expect(await thugStrikes(gm, "Brawler")).toContainText("needed 12");
  });
});

test("a Move By on two targets hurts its attacker for each blow", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast()) });
  const gm = await table.join("GM");
  const sheet = await gm.openSheet("Brawler");
  await gm.target("Thug", "Gunman");
  await gm.forceDice(2, 2, 2, 6, 6, 5, 4);
  await button(sheet, "Move By").click();
  const options = gm.page.locator(".bs-options");
  await options.getByLabel("Velocity").fill("14");
  await button(options, "Roll").click();
  // A third of 21 STUN and 6 BODY, against PD 4, twice.
  const rows = gm.cards.last().locator(".bs-target");
  await expect(rows.filter({ hasText: "0 BODY 3 STUN" })).toHaveCount(2);
  await button(rows.first(), "Overrule").click();
  await rows.first().locator("[data-click=remove]").click();
  await expect(rows).toHaveCount(2);
  await button(gm.cards.last(), "Apply all").click();
  await has(gm, "Brawler", { stun: 27 });
});

test("Set, Brace and Rapid Fire", async ({ openTable }) => {
  const actors = cast({ charges: 6 });
  const world = battlefield(actors);
  // From the Gunman, the Brawler is 2" away and the Thug 10", which is -4.
  const tokens = [0, 1, 5].map((row, index) => token(actors[index], 0, row));
  world.scenes = [scene("Yard", tokens, { grid: { type: 1, distance: 4, units: "m", size: 100 } })];
  const table = await openTable({ world });
  const { gm, player: ana, tracker, sheet } = await begin(table, "Ana", "Gunman");
  const aim = (target: string, faces: number[]) => strike(ana, "Pistol", target, faces, { shift: true });
  const verdicts = gm.cards.last().locator(".bs-verdict");

  await test.step("Set adds 1 OCV and leaves DCV alone", async () => {
    const options = await aim("Thug", times(4, 3));
    await options.getByLabel("Set", { exact: true }).check();
    await expect(options.locator("[data-figure=ocv] output")).toHaveText("7");
    await button(options, "Roll").click();
    await expect(verdicts).toHaveText(["Hit: rolled 9, needed 10"]);
    await table.idle();
    await expect(await thugStrikes(gm, "Gunman")).toContainText("needed 9");
  });

  await test.step("Brace cancels 2 of the range penalty, and halves DCV", async () => {
    for (const [target, needed] of [
      ["Thug", 11],
      ["Brawler", 12],
    ] as const) {
      const options = await aim(target, times(4, 3));
      await options.getByLabel("Brace").check();
      await expect(options.locator("[data-forecast]")).toContainText("at half DCV");
      await button(options, "Roll").click();
      await expect(verdicts).toHaveText([`Hit: rolled 9, needed ${needed}`]);
    }
    await table.idle();
    await expect(await thugStrikes(gm, "Gunman")).toContainText("needed 12");
    await tracker.play("12 Brawler, 12 Thug, 4 Gunman");
    await expect(await thugStrikes(gm, "Gunman")).toContainText("needed 9");
  });

  await test.step("Rapid Fire needs a charge for each shot, and a miss ends it", async () => {
    const options = await aim("Brawler", [2, 2, 3, 4, 3, 3, 3, 4, 2, 2, 2, 4]);
    await options.getByLabel("Maneuver").selectOption("rapidFire");
    await options.getByLabel("Attacks").fill("4");
    await expect(options.getByRole("alert")).toHaveText("That takes 4 charges, and Pistol has 3 left.");
    await options.getByLabel("Attacks").fill("3");
    await expect(options.locator("[data-figure=ocv] output")).toHaveText("2");
    await button(options, "Roll").click();
    await expect(verdicts).toHaveText([
      "Hit: rolled 7, needed 8",
      "Miss: rolled 9, needed 8",
      "No hit: the attack before it missed",
    ]);
    await expect(button(sheet, /^Reload Pistol/)).toHaveAccessibleName(/0 of 6 left/);
    await expect(await thugStrikes(gm, "Gunman")).toContainText("needed 12");
  });
});

test("a grabber has half DCV only while it holds", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast()) });
  const { gm, player: ben, tracker, sheet } = await begin(table, "Ben", "Brawler");
  await tracker.play("12 Brawler, 12 Thug");
  await ben.target("Thug");
  const grab = async (face: number) => {
    const card = gm.cards.nth(await gm.cards.count());
    await maneuver(gm, "grab", "Brawler", times(5, face));
    await expect(card).toContainText(`rolled ${3 * face}, needed 9`);
    await table.idle();
    return card;
  };
  const dcvOfThug = (await gm.openSheet("Thug")).locator("[data-tooltip='BS.Sheet.Meaning.dcv']").first();
  const hasDcv = (dcv: number) => expect(dcvOfThug).toHaveText(new RegExp(`DCV\\s*${dcv}\\s*$`));

  await test.step("a Grab that misses costs 2 DCV, and one that hits halves the rest", async () => {
    await grab(4);
    await hasDcv(2);
    await grab(3);
    await hasDcv(1);
  });

  await test.step("it follows the GM's word on the hit, and on the hold", async () => {
    const overrule = async (card, click) => {
      await button(card, "Overrule").click();
      await card.locator(`[data-click=${click}]`).click();
    };
    await overrule(gm.cards.last(), "makeMiss");
    await hasDcv(2);
    const missed = await grab(4);
    await overrule(missed, "makeHit");
    await hasDcv(1);
    await button(missed, "Apply").click();
    await has(gm, "Brawler", { statuses: ["grabbed"] });
    await gm.withActor("Brawler", async (brawler) => void (await brawler.toggleStatusEffect("grabbed")));
    await hasDcv(2);
  });

  await test.step("it ends with a Block, and comes back if that is undone", async () => {
    await tracker.play("4 Gunman");
    await grab(3);
    await ben.forceDice(3, 3, 3);
    await button(ben.cards.last(), "Block").click();
    await hasDcv(2);
    await button(gm.cards.last(), "Undo").click();
    await hasDcv(1);
  });

  await test.step("it ends with an escape, and the next Grab halves it again", async () => {
    await tracker.play("4 Brawler");
    await button(await grab(3), "Apply").click();
    await ben.forceDice(6, 6, 6, 6);
    await button(sheet, "Escape").click();
    await hasDcv(2);
    await grab(3);
    await hasDcv(1);
    await ben.forceDice(3, 3, 3, 1, 1, 1, 1);
    await button(sheet, "Disarm").click();
    // OCV 5, with 2 levels, less 2, against DCV 1.
    await expect(gm.cards.last()).toContainText("needed 15");
  });
});

test("a Recovery is lost to damage in its Segment", async ({ openTable }) => {
  const table = await openTable({ world: battlefield(cast({ brawler: { stun: 10, end: 4 } })) });
  const { gm, tracker, sheet } = await begin(table, "Ben", "Brawler");

  await test.step("a Recovery halves DCV, and the first damage in its Segment takes it back", async () => {
    // REC 6 after Segment 12, and again now.
    await tracker.play("12 Brawler, 12 Thug, 4 Gunman, 4 Brawler");
    await button(sheet, /Recover/).click();
    await has(gm, "Brawler", { stun: 22, end: 16 });
    const lost = "Loses the Recovery";
    await expect(await thugStrikes(gm, "Brawler", [2, 2])).not.toContainText(lost);
    const [first, second] = [await thugStrikes(gm, "Brawler"), await thugStrikes(gm, "Brawler")];
    await expect(first).toContainText("needed 12");
    await expect(first).toContainText(`${lost}: 6 STUN and 6 END more`);
    await button(first, "Apply").click();
    await has(gm, "Brawler", { stun: 12, end: 10 });
    await expect(second).not.toContainText(lost);
    await button(first, "Undo").click();
    await has(gm, "Brawler", { stun: 22, end: 16 });
    await expect(second).toContainText(lost);
  });

  const early = gm.cards.nth((await gm.cards.count()) - 1);
  await test.step("damage in a later Segment leaves it", async () => {
    await tracker.play("6 Thug");
    const hit = await thugStrikes(gm, "Brawler");
    await expect(hit).toContainText("needed 12");
    await button(hit, "Apply").click();
    await has(gm, "Brawler", { stun: 18, end: 16 });
  });

  await test.step("a blow of its Segment takes it even when it is applied late", async () => {
    await button(early, "Apply").click();
    await has(gm, "Brawler", { stun: 18 - 4 - 6, end: 10 });
  });
});
