import { scene, USERS } from "../../sandbox/demo/documents.ts";
import { button, row } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";
import { Tracker } from "./combat-world.ts";

const TABLES = [
  {
    lang: "en",
    generation: 14,
    gunman: "Gunman",
    thug: "Thug",
    investigator: "Investigator",
    rifle: "Hunting rifle",
    vest: "Ballistic vest",
    market: "On foot: the night market",
    cart: "Overturned fruit cart",
    apply: "Apply",
    start: "Start the chase",
    caught: "The quarry is caught",
  },
  {
    lang: "es",
    generation: 13,
    gunman: "Pistolero",
    thug: "Matón",
    investigator: "Investigador",
    rifle: "Rifle de caza",
    vest: "Chaleco antibalas",
    market: "A pie: el mercado nocturno",
    cart: "Carro de fruta volcado",
    apply: "Aplicar",
    start: "Empezar",
    caught: "Los perseguidos son alcanzados",
  },
] as const;

for (const { lang, generation, ...words } of TABLES)
  test(`from an empty world to a fight and a chase (${lang}, v${generation})`, async ({ openTable }) => {
    const table = await openTable({ generation, world: { users: USERS, scenes: [scene("Street", [])] } });
    const gm = await table.join("GM", { lang });
    const { page } = gm;
    const openPanel = (name: string) => page.locator(`#sidebar-tabs [data-tab=${name}]`).click();
    const entry = (within: string, name: string) =>
      page.locator(`${within} [data-entry-id]`, { has: page.getByText(name, { exact: true }) });
    const close = (window: string) => page.locator(`${window} [data-action=close]`).click();

    async function fromPack(
      pack: string,
      use: (find: (name: string) => ReturnType<typeof entry>) => Promise<void>,
    ) {
      await openPanel("compendium");
      await page.locator(`[data-pack="body-stun.${pack}-${lang}"] button`).click();
      await use((name) => entry(".compendium-directory", name));
      await table.idle();
      await close(".compendium-directory");
    }

    await test.step("pick the rules, and place and equip a cast", async () => {
      await gm.cards.locator("[data-click=ruleset][data-id='5e']").click();
      await gm.cards.locator("[data-click=multiplier][data-id=flat]").click();
      await fromPack("actors", async (find) => {
        for (const [index, name] of [words.gunman, words.thug, words.investigator].entries()) {
          await gm.drag(find(name), { x: 390, y: 230 + 200 * index });
          await expect(gm.token(name)).toBeVisible();
        }
      });
      for (const [name, pack, item] of [
        [words.gunman, "weapons", words.rifle],
        [words.thug, "armor", words.vest],
      ]) {
        await gm.token(name).dblclick();
        await fromPack(pack, (find) => gm.drag(find(item), page.locator(".bs-actor-window")));
        await expect(row(page.locator(".bs-actor-window"), item)).toBeVisible();
        await close(".bs-actor-window");
      }
    });

    await test.step("fight", async () => {
      await gm.token(words.gunman).click();
      await gm.token(words.thug).click({ modifiers: ["Shift"] });
      const tracker = await Tracker.open(gm);
      await tracker.press("addSelected");
      await tracker.press("startCombat");
      await tracker.shows(`12 ${words.gunman}`);

      // A 9 hits, for 12 BODY and 36 STUN, on a 10: the chest. The vest stops 4, and PD 3 more of the STUN.
      await gm.token(words.gunman).dblclick();
      await gm.forceDice(3, 3, 3, 6, 6, 4, 3, 3);
      await gm.drag(row(page.locator(".bs-actor-window"), words.rifle), gm.token(words.thug));
      await close(".bs-actor-window");
      await button(gm.cards.last(), words.apply).click();
      await expect.poll(() => gm.figures(words.thug)).toMatchObject({ body: 10 - 8, stun: 23 - 29 });
      await expect(gm.token(words.thug).locator("[data-status=knockedOut]")).toBeVisible();

      await tracker.press("endCombat");
      await page.locator("dialog [data-action=yes]").click();
      await expect(tracker.root.locator("[data-combatant-id]")).toHaveCount(0);
    });

    await test.step("chase", async () => {
      await fromPack("chases", (find) => find(words.market).locator("[data-action=importEntry]").click());
      await openPanel("items");
      await entry("#items", words.market).getByText(words.market).click();
      await page.locator(".bs-chase-sheet [data-action=openChase]").click();
      const chase = page.locator(".bs-chase-window");
      await openPanel("actors");
      await gm.drag(entry("#actors", words.investigator), chase.locator("ul[data-drop-side=quarry]"));
      await gm.drag(entry("#actors", words.gunman), chase.locator("ul[data-drop-side=pursuer]"));
      await table.idle();
      await button(chase, words.start).click();

      async function bid(name: string, choice: number | "luck") {
        const hand = chase.getByRole("region", { name, exact: true });
        await hand.locator(`[data-choice="${choice}"]`).click();
        await hand.locator("[data-action=sealBid]").click();
        await table.redrawn();
      }
      // The Gunman adds 1 for Physical, so he wins all three exchanges and just clears the cart's 3.
      await bid(words.gunman, 4);
      await bid(words.investigator, 3);
      await expect(chase.getByRole("status")).toContainText(words.cart);
      await bid(words.gunman, 2);
      await bid(words.gunman, 3);
      await bid(words.investigator, 2);
      await bid(words.gunman, 1);
      await bid(words.investigator, 1);
      await expect(chase.getByRole("status")).toContainText(words.caught);
    });
  });
