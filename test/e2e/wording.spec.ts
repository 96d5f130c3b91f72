import { item } from "../../sandbox/demo/documents.ts";
import { button, row } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";
import { battlefield, fighter } from "./combat-world.ts";

function gunner() {
  const items = [
    item("weapon", "Grenade", { dice: "2d6", area: "radius", areaSize: 12 }),
    item("weapon", "Flamer", { dice: "2d6", area: "cone", areaSize: 7.5, explosion: true, falloff: 2.5 }),
    item("weapon", "Blast", { dice: "8d6", kind: "normal", area: "radius" }),
    item("power", "Springs", { active: false, bonuses: [{ characteristic: "leaping", amount: 1.5 }] }),
  ];
  return battlefield([fighter("Gunner", { str: 18 }, {}, { items })]);
}

test("an area is named by its shape and size", async ({ openTable }) => {
  const gm = await (await openTable({ world: gunner() })).join("GM");
  const sheet = await gm.openSheet("Gunner");
  await expect(row(sheet, "Grenade")).toContainText("Ranged · Radius 12 m");
  await expect(row(sheet, "Flamer")).toContainText("Ranged · Cone 7.5 m · Explosion · −1 DC every 2.5 m");
  // 40 Active Points give a radius of 4".
  await expect(row(sheet, "Blast")).toContainText("Radius 8 m");
  await expect(sheet).not.toContainText("meters");
});

test("fractions have a decimal comma in Spanish", async ({ openTable }) => {
  const gm = await (await openTable({ world: gunner() })).join("GM", { lang: "es" });
  const sheet = await gm.openSheet("Gunner");
  await expect(row(sheet, "Flamer")).toContainText("Cono de 7,5 m · Explosión · −1 DC cada 2,5 m");

  await test.step("in the attack options, where STR 18 is 3½d6", async () => {
    await row(sheet, "Golpe")
      .getByRole("button")
      .click({ modifiers: ["Shift"] });
    const options = gm.page.locator(".bs-options");
    await options.locator("[name=damageClasses]").fill("1");
    await expect(options.locator("[data-figure=dice] li").first()).toContainText("3,5 DC");
    await options.locator("[type=submit]").click();
  });

  await test.step("in characteristics, where STR 18 leaps 3.5 inches", async () => {
    await sheet.getByRole("tab", { name: "Características" }).click();
    const leaping = sheet.locator("[data-key='system.characteristics.leaping']");
    await expect(leaping.locator("input")).toHaveAttribute("placeholder", "3,5");
    await expect(leaping.locator(".bs-stat-value")).toHaveText("3,5");
    await leaping.locator("input").fill("4.5");
    await leaping.locator("input").press("Tab");
    await expect(leaping.locator(".bs-stat-value")).toHaveText("4,5");
    await expect(leaping.locator("input")).toHaveValue("4,5");
  });

  await test.step("in a power's row and on a weapon's sheet", async () => {
    await sheet.getByRole("tab", { name: /poderes/ }).click();
    await expect(row(sheet, "Springs")).toContainText("+1,5");
    await sheet.getByRole("tab").first().click();
    await button(sheet, /^(Abrir|Editar) Flamer/).click();
    await expect(gm.page.locator("[name='system.areaSize']")).toHaveValue("7,5");
  });
});
