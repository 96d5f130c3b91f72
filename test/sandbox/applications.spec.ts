import { type Client, expect, test } from "../support/fixtures.ts";

/** Opens the Gunman in a sheet made of this one template. */
function openSheet({ page }: Client, template: string, options = {}): Promise<void> {
  return page.evaluate(
    async ([source, defaults]) => {
      const { api, sheets } = foundry.applications;
      const path = "systems/trial/body.hbs";
      Handlebars.registerPartial(path, Handlebars.compile(source));
      class TrialSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
        static DEFAULT_OPTIONS = defaults;
        static PARTS = { body: { template: path, scrollable: [""] } };
      }
      await foundry.applications.instances.get("trial")?.close();
      await new TrialSheet({ id: "trial", document: game.actors.getName("Gunman") }).render({ force: true });
    },
    [template, options] as const,
  );
}

const NAME_FIELD = `<div><input name="name" value="{{source.name}}"><button type="button">Roll</button></div>`;

test("a broken template fails to render, and says why", async ({ table }) => {
  const gm = await table.join("GM");
  const mistakes = {
    "{{#if absent}}<div></div>{{/if}}": /exactly one root/,
    "<div></div><div></div>": /exactly one root/,
    '<div>{{> "systems/trial/unloaded.hbs"}}</div>': /partial .* could not be found/,
    "<div>{{add 1 2}}</div>": /Missing helper: "add"/,
    "<div><form></form></div>": /must not hold another/,
    "<div><button>Roll</button></div>": /button without a type/,
  };
  for (const [template, reason] of Object.entries(mistakes))
    await expect(openSheet(gm, template), template).rejects.toThrow(reason);
  await expect(gm.page.locator("#trial")).toHaveCount(0);
});

test("a sheet saves an edit only with submitOnChange, and is disabled for an observer", async ({ table }) => {
  const gm = await table.join("GM");
  const rename = async (options: object) => {
    await openSheet(gm, NAME_FIELD, options);
    await gm.page.locator("#trial input").fill("Sniper");
    await gm.page.keyboard.press("Tab");
    await table.idle();
    return gm.page.evaluate(() => foundry.applications.instances.get("trial").document.name);
  };
  await gm.withActor("Gunman", (actor) => void actor.update({ ownership: { default: 2 } }));
  const ben = await table.join("Ben");
  await openSheet(ben, NAME_FIELD);
  await expect(ben.page.locator("#trial input")).toBeDisabled();
  await expect(ben.page.getByRole("button", { name: "Roll", exact: true })).toBeDisabled();

  expect(await rename({})).toBe("Gunman");
  expect(await rename({ form: { submitOnChange: true } })).toBe("Sniper");
  await expect(ben.page.locator("#trial input")).toHaveValue("Sniper");
});

test("a render keeps the scroll, the focus and synced details, but no other state", async ({ table }) => {
  const gm = await table.join("GM");
  await openSheet(
    gm,
    `<div style="height: 200px; overflow: auto"><input name="name" value="{{source.name}}">
      <details data-sync="kept"><summary>Kept</summary></details>
      <details><summary>Lost</summary></details><p style="height: 900px"></p></div>`,
  );
  const part = gm.page.locator("#trial [data-application-part=body]");
  for (const summary of await part.locator("summary").all()) await summary.click();
  await part.locator("input").fill("Half typed");
  await part.evaluate((element) => element.scrollTo({ top: 120 }));
  await gm.withActor("Gunman", (actor) => void actor.update({ name: "Sniper" }));

  await expect(part.locator("input")).toHaveValue("Sniper");
  await expect(part.locator("input")).toBeFocused();
  await expect(part.locator("details[open]")).toHaveText("Kept");
  expect(await part.evaluate((element) => element.scrollTop)).toBe(120);
});

test("a dialog gives typed answers, or null when dismissed", async ({ table }) => {
  const { page } = await table.join("GM");
  const content = `<input type="number" name="a.dice" value="3"><input type="number" name="empty">
    <input type="checkbox" name="killing"><input name="skipped" disabled>`;
  const ask = () =>
    page.evaluate((html) => foundry.applications.api.DialogV2.input({ content: html }), content);

  const answered = ask();
  await page.getByRole("button", { name: "Confirm" }).click();
  expect(await answered).toEqual({ "a.dice": 3, empty: null, killing: false });
  const dismissed = ask();
  await page.getByRole("dialog").press("Escape");
  expect(await dismissed).toBeNull();
});

test("a notification is HTML, so an unescaped name shows as markup", async ({ table }) => {
  const gm = await table.join("GM");
  await gm.page.evaluate(() => {
    ui.notifications.info("<b onclick='alert(1)'>Raw</b>", { permanent: true });
    ui.notifications.info("{name}", { format: { name: "<b>Safe</b>" }, permanent: true });
  });
  await expect(gm.notifications).toHaveText(["Raw", "<b>Safe</b>"]);
  expect(await gm.notifications.first().locator("p").innerHTML()).toBe("<b>Raw</b>");
});
