import { actor, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

const MARKUP = `"'><b class="injected">x</b>`;
const marked = (name) => `${name}${MARKUP}`;

function markupWorld() {
  const withMarkup = (document) => ({
    ...document,
    name: marked(document.name),
    ...(document.prototypeToken && {
      prototypeToken: { ...document.prototypeToken, name: marked(document.name) },
    }),
  });
  const texts = { description: MARKUP, group: MARKUP, slot: MARKUP };
  const items = () =>
    [
      item("weapon", "Gun", { ...texts, tags: MARKUP, charges: 9 }),
      item("weapon", "Gas", { kind: "normal", bypass: "nnd", bypassDefense: MARKUP }),
      item("armor", "Vest", { rpd: 1, condition: MARKUP, vulnerableTo: MARKUP }),
      item("skill", "Stealth"),
      item("skill", "Levels", { kind: "levels" }),
      item("maneuver", "Kick"),
    ].map(withMarkup);
  const system = () => ({
    notes: MARKUP,
    stun: { value: 15 },
    chase: { ranks: { athletics: 3, drive: 3, firearms: 3 } },
  });
  const hero = withMarkup(actor("character", "Hero", system(), { owner: "ana", items: items() }));
  const thug = withMarkup(actor("character", "Thug", system(), { items: items() }));
  const car = withMarkup(actor("vehicle", "Car", { notes: MARKUP, driver: `Actor.${thug._id}` }));
  const roster = [
    { id: `Actor.${hero._id}`, side: "pursuer", mode: "foot" },
    { id: `Actor.${thug._id}`, side: "quarry", mode: "foot" },
  ];
  const obstacles = [{ id: "wall", name: marked("Wall"), difficulty: 1, against: "pursuer", round: 1 }];
  const tokens = [hero, thug, car].map((one, row) => token(one, 0, row, { actorLink: true }));
  return {
    users: USERS.map((user) => (user.name === "Ben" ? withMarkup(user) : user)),
    actors: [hero, thug, car],
    items: [withMarkup(item("chase", "Race", { description: MARKUP, roster, obstacles }))],
    scenes: [withMarkup(scene("Yard", tokens))],
    settings: { "body-stun.formatVersion": 1 },
  };
}

/** Runs in the page. It sees markup that is there for only a moment, and tooltips, which are HTML. */
function watchForMarkup() {
  const look = () => {
    const found = document.querySelector('.injected, [data-tooltip*="<"], [data-tooltip-html*="<b"]');
    if (found) console.error(`Markup got through: ${found.parentElement.outerHTML.slice(0, 300)}`);
  };
  new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
  look();
}

test("markup stays text on every card, window and notification", async ({ openTable }) => {
  const table = await openTable({ world: markupWorld() });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  for (const { page } of [gm, ana]) await page.evaluate(watchForMarkup);
  const [HERO, THUG] = ["Hero", "Thug"].map(marked);
  const says = (place, ...names) =>
    Promise.all(names.map((name) => expect(place).toContainText(marked(name))));
  const lastWindow = ({ page }) => page.locator(".application:has(.window-header)").last();
  const close = (place) => place.locator(".window-header [data-action=close]").click();
  const shoot = (client, weapon, keys = {}) =>
    client.withActor(
      HERO,
      (hero, [name, keys]) => void game.system.api.useAttack(hero.items.getName(name).uuid, keys),
      [marked(weapon), keys],
    );

  await test.step("the attack options, attack cards and the wound log", async () => {
    for (const client of [gm, ana]) await client.target(THUG);
    await shoot(gm, "Gun", { shiftKey: true });
    await says(lastWindow(gm), "Gun", "Thug");
    await close(lastWindow(gm));
    await ana.forceDice(1, 1, 2, 2, 2);
    await shoot(ana, "Gun");
    await says(gm.cards.last(), "Gun", "Hero", "Thug", "Vest");
    await button(gm.cards.last(), "Apply").click();
    await ana.forceDice(1, 1, 2, 1);
    await shoot(ana, "Gas");
    await says(gm.cards.last(), "Gas");
    await expect(gm.cards.last().locator(".bs-working")).toContainText(MARKUP);
    await gm.page.evaluate(
      async (name) => void (await game.system.api.dealDamage(`1d6 # ${name}`)),
      marked("Trap"),
    );
    await says(ana.cards.last(), "Trap");
    const sheet = await gm.openSheet(THUG);
    await sheet.getByRole("tab", { name: "Notes" }).click();
    await says(sheet, "Gun");
    await sheet.getByRole("tab", { name: "Skills and powers" }).click();
    await sheet.locator("[data-action=rollSkill]").first().click();
    await says(gm.cards.last(), "Stealth");
    await close(sheet);
    const car = await gm.openSheet(marked("Car"));
    await says(car, "Thug");
    await close(car);
  });

  await test.step("a refusal, and the GM's question", async () => {
    await gm.withActor(HERO, (hero) => game.system.api.setStatus(hero, "stunned", true));
    await table.idle();
    await shoot(ana, "Gun");
    await says(ana.notifications.last(), "Hero");
    await shoot(gm, "Gun");
    await says(gm.page.locator("dialog.application"), "Hero");
    await gm.page.locator("dialog.application [data-action=no]").click();
    await gm.withActor(HERO, (hero) => game.system.api.setStatus(hero, "stunned", false));
  });

  await test.step("the tracker, the GM screen, Recoveries and rest", async () => {
    await gm.page.evaluate(async () => {
      await TokenDocument.createCombatants(game.scenes.active.tokens.contents);
      await game.combat.startCombat();
      await game.combat.nextRound();
      await game.system.api.openScreen();
    });
    await says(gm.cards.last(), "Hero");
    await says(ana.page.locator("#combat"), "Hero");
    const screen = gm.page.locator(".bs-screen");
    await says(screen, "Hero", "Thug", "Car");
    await close(lastWindow(gm));
    await gm.page.evaluate(async () => void (await game.combat.delete()));
    const sheet = await ana.openSheet(HERO);
    await button(sheet, "Rest").click();
    await expect(ana.page.locator(".bs-rest")).toContainText(HERO);
    await close(lastWindow(ana));
    await close(sheet);
  });

  await test.step("a chase's sheet, window, questions and cards", async () => {
    await gm.page.evaluate(async () => void (await game.items.contents[0].sheet.render({ force: true })));
    await says(lastWindow(gm), "Hero", "Thug");
    await close(lastWindow(gm));
    const send = (event) =>
      gm.page.evaluate((move) => game.system.api.sendToChase(game.items.contents[0], move), event);
    await send({ kind: "start" });
    const chase = ana.page.locator(".bs-chase-window");
    await says(chase, "Race", "Hero", "Thug", "Wall");
    await chase.locator('[data-choice="3"]').click();
    await chase.locator("[data-action=sealBid]").click();
    await says(ana.cards.last(), "Wall", "Hero");
    await chase.locator("[data-action=shoot]").click();
    await says(ana.page.locator(".bs-chase-question"), "Gun", "Thug");
  });
  await table.idle();
});
