import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";
import { chaseWorld } from "./chase-world.ts";

const chase = (client) => client.page.locator(".bs-chase-window");
const hand = (client, name) => chase(client).getByRole("region", { name, exact: true });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const press = (client, name) => button(chase(client), name).click();
const status = (client) => chase(client).getByRole("status");
const latest = (client) => chase(client).locator(".bs-entry").first();
const entrant = (client, name) => chase(client).locator(".bs-entrant", { hasText: name });
const used = (client, name) =>
  client.withActor(name, ({ system }) =>
    Object.fromEntries(Object.entries(system.used).filter(([, n]) => n)),
  );

async function bid(client, name, choice) {
  await hand(client, name).locator(`[data-choice="${choice}"]`).click();
  await hand(client, name).locator("[data-action=sealBid]").click();
}

async function answer(client, fields) {
  const dialog = client.page.locator(".bs-chase-question");
  for (const [name, value] of Object.entries(fields)) {
    const control = dialog.locator(`[name=${name}]`);
    await (typeof value === "object" ? control.selectOption(value) : control.fill(value));
  }
  await dialog.locator("[data-action=ok]").click();
}

async function sitDown(table) {
  return [await table.join("GM"), await table.join("Ana"), await table.join("Ben")];
}

async function startWithTokens(gm, names = ["Ada", "Bo", "Thief"]) {
  for (const name of names) await gm.token(name).click({ modifiers: ["Shift"] });
  await gm.page.locator("#scene-controls [data-tool=chase]").click();
  await press(gm, "Start the chase");
}

async function startPrepared(gm) {
  await gm.page.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.page.locator("#items").getByText("Harbor run").click();
  const sheet = gm.page.locator(".bs-chase-sheet");
  await sheet.getByLabel("Difficulty").first().fill("2");
  await gm.page.keyboard.press("Enter");
  await button(sheet, "Open the chase").click();
  await press(gm, "Start the chase");
}

const salts = (client) =>
  client.page.evaluate(() =>
    JSON.parse(game.settings.get("body-stun", "sealedBids")).map(([, { salt }]) => salt),
  );

test("a foot chase: secret bids, Luck, PRC, a shot in the leg, and undo", async ({ openTable }) => {
  const table = await openTable({ world: chaseWorld() });
  const [gm, ana, ben] = await sitDown(table);
  const { hub } = table.server;
  await startWithTokens(gm);

  await test.step("no bid leaves its browser until all are in", async () => {
    hub.record = true;
    await button(hand(ana, "Ada"), "4").click();
    await expect(hand(ana, "Ada").locator(".bs-bid-line")).toContainText(/Athletics 4 \+1 Physical\s+5/);
    await button(hand(ana, "Ada"), "Seal the bid").dblclick();
    await bid(gm, "Thief", 2);
    await expect(status(ben)).toContainText("Waiting for Bo.");
    await table.idle();

    const secrets = [...(await salts(ana)), ...(await salts(gm))];
    expect(secrets).toHaveLength(2);
    const sent = [...hub.frames.map(({ text }) => text), JSON.stringify(table.server.exportWorld())].join();
    expect(sent).toContain('"hash"');
    expect(secrets.filter((salt) => sent.includes(salt))).toEqual([]);
    expect(sent).not.toMatch(/"choice":(?!null)|value-athletics/);
    await expect(hand(gm, "Ada")).not.toContainText("Athletics 4");
    await expect(chase(ben).getByRole("region", { name: /Ada|Thief|Someone/ })).toHaveCount(0);

    await ana.reload();
    await expect(hand(ana, "Ada")).toContainText("Athletics 4");
    await bid(ben, "Bo", 1);
    await expect(latest(ben)).toContainText("The pursuers gain ground");
    await expect(ben.cards.last()).toContainText(/Someone\s+Athletics 2 \+2 Physical\s+4/);
    expect(await chase(ben).innerHTML()).not.toMatch(/\bThief\b/);
    await expect.poll(() => used(gm, "Thief")).toEqual({ "value-athletics-2": 1 });
  });

  await test.step("PRC buys a Value back, and a third Luck Point is refused", async () => {
    await button(hand(ana, "Ada"), "Value 4 is spent").click();
    await button(hand(ana, "Ada"), "Buy back for 4 PRC").click();
    await expect(hand(ana, "Ada")).toContainText("1 PRC");

    await press(gm, "Obstacle");
    await answer(gm, { name: "<b>Fence</b>", difficulty: "5", against: { value: "pursuer" } });
    await expect(status(ana)).toContainText("<b>Fence</b>");
    await expect(status(ana)).not.toContainText("Difficulty");
    await bid(ana, "Ada", "luck");
    await bid(ben, "Bo", 4);
    await expect(latest(ana)).toContainText(/Difficulty 5.*Bo fails, and stops/s);

    await bid(ana, "Ada", "luck");
    await press(gm, "Bid for NPCs");
    await expect(status(ana)).toContainText("Round 3");
    await hand(ana, "Ada").locator("[data-choice=luck]").click();
    await expect(ana.notifications.last()).toContainText("already used the 2 Luck Points");
  });

  await test.step("a weapon dropped on a token is a shot, and undo takes back all of it", async () => {
    const sheet = await ana.openSheet("Ada");
    await ana.drag(sheet.locator(".bs-row", { hasText: "Pistol" }), ana.token("Thief"));
    await sheet.locator("[data-action=close]").click();
    await gm.forceDice(5, 3);
    await bid(ana, "Ada", 5);
    await bid(gm, "Thief", 2);
    await expect(status(ben)).toContainText(/The quarry is caught.*A shot stopped it/s);
    await expect(gm.cards.last()).toContainText("Leg");
    await button(gm.cards.last(), "Apply").click();
    await expect.poll(async () => (await gm.figures("Thief")).body).toBeLessThan(10);

    await press(gm, "Undo");
    await expect(status(ana)).toContainText("Round 3");
    await expect(gm.page.locator("#chat-log .bs-attack")).toHaveCount(0);
    await expect.poll(() => gm.figures("Thief")).toMatchObject({ body: 10, stun: 20 });
    await expect.poll(() => used(ana, "Ada")).toEqual({ luck: 2, prc: 4 });
  });
});

test("a motor chase: Maneuverability, a prepared obstacle, and a wreck", async ({ openTable }) => {
  const table = await openTable({ world: chaseWorld(), generation: 13 });
  const [gm, ana, ben] = await sitDown(table);
  await startPrepared(gm);

  await bid(ben, "Wheelman", 6);
  await bid(gm, "Smuggler", 5);
  await expect(latest(ana)).toContainText(/A tie.*Drive 5 \+1 Physical \+2 Maneuverability\s+8/s);
  await expect(status(ben)).toContainText("Oil slick");
  await bid(ben, "Wheelman", 1);
  await press(gm, "Bid for NPCs");
  await expect(latest(ben)).toContainText(/Difficulty 2.*Cleared/s);
  const { violations } = await new AxeBuilder({ page: gm.page })
    .include(".bs-chase")
    .withTags(["wcag2a", "wcag2aa"])
    .analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  await gm.withActor("Sports car", (car) => car.modifyTokenAttribute("structure", 1, false, true));
  const sheet = await ana.openSheet("Hunter");
  await ana.withActor("Hunter", (hunter) => void hunter.sheet.setPosition({ left: 0, top: 300 }));
  await ana.drag(sheet.locator(".bs-row", { hasText: "Revolver" }), entrant(ana, "Sports car"));
  await sheet.locator("[data-action=close]").click();
  await expect(hand(ana, "Hunter")).toContainText("Adds 1 damage bonus, and must beat Maneuverability 6.");
  await bid(ana, "Hunter", 6);
  await expect(latest(ben)).toContainText(
    /7 \+ 1 damage bonus = 8.*8 − 6 Maneuverability = 2.*2 − 1 Armor leaves 1/s,
  );
  await expect(chase(gm)).toContainText("waiting for Apply");
  await button(gm.cards.last(), "Apply").click();
  await expect(status(ben)).toContainText("Its vehicle is wrecked.");

  await press(gm, "Dramatic effect for Sports car");
  await answer(gm, {});
  await expect(ana.cards.last()).toContainText("Sports car rolls over");
  await press(gm, "Undo");
  await expect(latest(gm)).toContainText("caught");
  await press(gm, "Undo");
  await expect(entrant(ben, "Sports car").getByRole("img", { name: "Structure 1 of 3" })).toBeVisible();
  await expect.poll(() => used(ana, "Hunter")).toEqual({});

  await press(gm, "Decide");
  await answer(gm, { winner: { value: "quarry" } });
  await expect(status(ana)).toContainText("The quarry escapes");
  await press(gm, "Run it again");
  await gm.page.locator("dialog [data-action=yes]").click();
  await expect(status(gm)).toContainText("Ready the chase");
});

test("a flight chase: weapon sizes, and the fight that follows", async ({ openTable }) => {
  const table = await openTable({ world: chaseWorld({ elevation: 20 }) });
  const [gm, ana, ben] = await sitDown(table);
  await startWithTokens(gm);

  await button(hand(ben, "Bo"), "Shoot").click();
  await answer(ben, { weapon: { label: "Cannon" } });
  await expect(ben.notifications.last()).toContainText("Cannon is a Large weapon");
  await button(hand(ben, "Bo"), "Shoot").click();
  await answer(ben, { weapon: { label: "Rifle" } });
  await table.redrawn();
  await bid(ben, "Bo", 5);
  await bid(gm, "Thief", 1);
  await expect(latest(ana)).toContainText(/Firearms 5 −2 in flight −1 Medium weapon\s+2.*Someone dodges/s);

  await expect.poll(() => used(ben, "Bo")).toEqual({ "value-firearms-5": 1 });
  await button(hand(ana, "Ada"), "Shoot").click();
  await answer(ana, { weapon: { label: "Pistol" } });
  await expect(hand(gm, "Ada")).toContainText("Firearms");
  await hand(gm, "Ada").getByRole("textbox").fill("-2");
  await gm.page.keyboard.press("Enter");
  await expect(hand(ana, "Ada")).toContainText("−2 GM");
  await bid(ana, "Ada", 5);
  await bid(gm, "Thief", 2);
  // A miss still spends its round.
  await expect.poll(async () => Object.keys(await used(ana, "Ada"))).toHaveLength(2);

  for (const [round, value] of [3, 4, 5].entries()) {
    await expect(status(gm)).toContainText(`Round ${round + 1}`);
    await Promise.all([bid(ana, "Ada", value), bid(ben, "Bo", value), bid(gm, "Thief", value - 2)]);
  }
  await expect(status(ana)).toContainText("The quarry is caught");
  await button(chase(gm), "Start the fight").dblclick();
  await expect
    .poll(() =>
      ana.page.evaluate(() => game.combats.map((c) => [c.airborne, c.combatants.map((m) => m.name).sort()])),
    )
    .toEqual([[true, ["Ada", "Bo", "Thief"]]]);
});

test("a chase outlasts absent players, bad requests, odd participants and a GM who drops", async ({
  openTable,
}) => {
  const table = await openTable({ world: chaseWorld() });
  const [gm, ana, ben] = await sitDown(table);
  await startWithTokens(gm);

  await test.step("a bid that cannot be opened is voided, and the GM bids for its player", async () => {
    await bid(ben, "Bo", 5);
    await expect(entrant(gm, "Bo")).toContainText("Bid sealed");
    await table.leave(ben);
    await bid(ana, "Ada", 2);
    await press(gm, "Bid for NPCs");
    await expect(status(ana)).toContainText("Still to open: Bo.");
    await press(gm, "Void the bids");
    await expect(latest(ana)).toContainText("Nothing was spent.");
    await button(hand(gm, "Bo"), "Play for them").click();
    await bid(gm, "Bo", 1);
    await bid(gm, "Thief", 1);
  });

  await test.step("a player cannot move for the GM or for another", async () => {
    const refusals = await ana.page.evaluate(async () => {
      const item = game.items.getName("Chase");
      const [{ bidder, hash }] = item.system.tables[0].seals;
      const events = [
        { kind: "decide", winner: "pursuer" },
        { kind: "takeBack", bidder, hash },
        { kind: "undo" },
      ];
      const { sendToChase } = game.system.api;
      return Promise.all(events.map((event) => sendToChase(item, event).catch(({ message }) => message)));
    });
    expect(refusals).toEqual(["BS.Chase.Refusal.GMOnly", "BS.Error.NotOwner", "BS.Error.Malformed"]);
  });

  await test.step("what a GM left unwritten is written once on their return", async () => {
    table.faults.refuse = (write) => write.name !== "Item";
    table.allowErrors(/refused/i);
    await bid(ana, "Ada", 3);
    await expect(latest(ana)).toContainText("The pursuers gain ground");
    await table.idle();
    expect(await used(ana, "Ada")).toEqual({});
    await expect(button(hand(ana, "Ada"), "Value 3 is spent")).toBeVisible();
    table.faults.refuse = undefined;
    await gm.reload();
    await expect.poll(() => used(ana, "Ada")).toEqual({ "value-athletics-3": 1 });
    await expect(ana.cards.filter({ hasText: "gain ground" })).toHaveCount(1);
  });

  await test.step("each odd participant is named, and the chase goes on", async () => {
    await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
    await gm.drag(gm.page.locator("#actors [data-entry-id]", { hasText: "Idler" }), entrant(gm, "Ada"));
    await expect(chase(gm)).toContainText("Idler has no rank in Athletics");
    await press(gm, "Add to the quarry");
    await answer(gm, { who: { label: "Cart" } });
    await expect(chase(gm)).toContainText("Cart has no driver");
    await gm.withActor("Bo", (bo) => void bo.delete());
    await expect(chase(ana)).toContainText("Bo has been deleted");
  });

  await test.step("a bid sealed in one tab is opened by another", async () => {
    const second = await table.join("Ana", { beside: ana });
    await bid(second, "Ada", 5);
    await expect(hand(ana, "Ada")).toContainText("Athletics 5");
    await table.leave(second);
    await press(gm, "Bid for NPCs");
    await expect(status(ana)).toContainText("Round 3");
  });

  await test.step("the Chase tab shows what was spent, and refreshes it", async () => {
    const sheet = await ana.openSheet("Ada");
    await sheet.getByRole("tab", { name: "Chase" }).click();
    await expect(sheet.locator(".bs-value.bs-spent")).toHaveText(["3", "5"]);
    await button(sheet, "Refresh").click();
    await expect(sheet.locator(".bs-value.bs-spent")).toHaveCount(0);
    await sheet.locator('[name="system.chase.ranks.drive"]').fill("2");
    await ana.page.keyboard.press("Enter");
    await expect(sheet.getByRole("group", { name: "Drive" }).getByRole("button")).toHaveText(["1", "2"]);
  });
});
