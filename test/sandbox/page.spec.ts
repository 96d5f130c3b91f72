import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "../support/fixtures.ts";

for (const [generation, heard] of [
  [13, "Fish & chips"],
  [14, "<p>Fish &amp; chips</p>"],
] as const) {
  test(`v${generation}: only a synchronous false stops a chat message`, async ({ openTable }) => {
    const table = await openTable({ generation });
    table.allowErrors(/async handler cannot cancel/);
    const { page, cards } = await table.join("GM");
    const say = async (text: string) => {
      await page.locator("#chat-message").fill(text);
      await page.keyboard.press("Enter");
      await table.idle();
    };

    await page.evaluate(() => Hooks.once("chatMessage", (_log, text) => ((globalThis.heard = text), false)));
    await say("Fish & chips");
    expect(await page.evaluate(() => globalThis.heard)).toBe(heard);
    await page.evaluate(() => Hooks.once("chatMessage", async () => false));
    await say("Too late");
    await expect(cards.locator(".message-content")).toHaveText(["Too late"]);
  });

  test(`v${generation}: a status without showIcon has ${generation === 13 ? "an" : "no"} icon`, async ({
    openTable,
  }) => {
    const table = await openTable({ generation });
    const gm = await table.join("GM");
    await gm.page.evaluate(() =>
      CONFIG.statusEffects.push({ id: "lucky", name: "Lucky", img: "icons/svg/dice-target.svg" }),
    );
    await gm.withActor(
      "Marine",
      (actor) =>
        void actor.createEmbeddedDocuments("ActiveEffect", [
          { ...CONFIG.statusEffects.at(-1), statuses: ["lucky"] },
        ]),
    );
    await table.idle();
    await expect(gm.token("Marine").getByAltText("Lucky")).toHaveCount(generation === 13 ? 1 : 0);
  });
}

test("a blind roll is rendered for its roller too, with nothing to read", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  await ana.page.locator("#chat-mode").selectOption("blind");
  await ana.forceDice(5);
  await ana.page.locator("#chat-message").fill("/r 1d6");
  await ana.page.keyboard.press("Enter");
  await expect(gm.cards.locator(".dice-total")).toHaveText("5");
  await expect(ana.cards.locator(".dice-total")).toHaveText("?");
});

test("tokens are placed, moved, selected, targeted, hidden and sent into combat", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const { page } = gm;
  const at = (x: number, y: number) =>
    page.evaluate((point) => canvas.clientCoordinatesFromCanvas(point), { x, y });
  await page.evaluate(() => Hooks.on("dropCanvasData", (_canvas, data) => void (globalThis.dropped = data)));

  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.drag(page.locator("#actors [data-entry-id]", { hasText: /^Car$/ }), await at(650, 250));
  await expect(ana.token("Car")).toHaveCount(2);
  expect(await page.evaluate(() => globalThis.dropped)).toMatchObject({ type: "Actor", x: 650, y: 250 });

  await ana.drag(ana.token("Gunman"), await at(460, 140));
  await expect(gm.token("Gunman")).toHaveCSS("left", "400px");
  await ana.target("Marine", "Brawler");
  expect(await ana.page.evaluate(() => [...game.user.targets].map(({ name }) => name))).toEqual([
    "Marine",
    "Brawler",
  ]);

  await gm.token("Marine").click({ button: "right" });
  await page.locator("#token-hud [data-action=visibility]").click();
  await expect(ana.token("Marine")).toBeHidden();

  await gm.token("Brawler").click();
  await gm.token("Marine").click({ modifiers: ["Shift"] });
  await page.locator("#sidebar-tabs [data-tab=combat]").click();
  await page.locator("#combat [data-action=addSelected]").click();
  await expect(page.locator("#combat [data-combatant-id]")).toHaveCount(2);
  await expect(ana.page.locator("#combat [data-combatant-id] .name")).toHaveText(["Brawler"]);
});

test("with the canvas off there is no scene, layer or token object", async ({ table }) => {
  const { page } = await table.join("GM", { canvas: false });
  const found = await page.evaluate(() => [
    canvas.ready,
    canvas.scene,
    canvas.tokens,
    game.scenes.active.tokens.contents[0].object,
  ]);
  expect(found).toEqual([false, null, undefined, null]);
});

test("the page passes axe in both themes", async ({ table }) => {
  const { page } = await table.join("GM");
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  for (const theme of ["dark", "light"]) {
    await page.locator("#switch-theme").selectOption(theme);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
});

test("a journal's links open documents and run enrichers, and a directory creates and deletes", async ({
  table,
}) => {
  const { page } = await table.join("GM");
  await page.evaluate(async () => {
    CONFIG.TextEditor.enrichers.push({
      id: "shout",
      pattern: /\[\[shout (\w+)\]\]/g,
      enricher: ([, text]) => Object.assign(document.createElement("b"), { textContent: text }),
      onRender: (element) => element.addEventListener("click", () => (element.textContent += "!")),
    });
    const content = `<p>[[shout Halt]] says @UUID[${game.actors.getName("Car").uuid}]{the driver}.</p>`;
    await JournalEntry.create({ name: "Notes", pages: [{ name: "Road", type: "text", text: { content } }] });
  });
  await page.locator("#sidebar-tabs [data-tab=journal]").click();
  await page.locator("#journal").getByText("Notes").click();
  await page.locator(".journal-sheet b").click();
  await expect(page.locator(".journal-page-content")).toHaveText("Halt! says the driver.");
  await page.getByText("the driver").click();
  await expect(page.locator(".window-title")).toHaveText(["Notes", /Car$/]);

  await page.locator("#sidebar-tabs [data-tab=items]").click();
  await page.locator("#items [data-action=createEntry]").click();
  await page.locator("dialog [name=name]").fill("<i>Club</i>");
  await page.keyboard.press("Enter");
  await expect(page.locator(".window-title").last()).toHaveText(/<i>Club<\/i>$/);
  await page
    .locator("#items [data-entry-id]", { hasText: "Club" })
    .locator("[data-action=deleteEntry]")
    .click();
  await page.locator("dialog [data-action=yes]").click();
  await expect(page.locator(".window-title")).toHaveCount(2);
});
