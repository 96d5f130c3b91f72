import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { newArmor } from "../../../src/rules/data/armor.ts";
import { newPower } from "../../../src/rules/data/power.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";
import { ARMOR_FORM, toggleCoverage } from "../../../src/ui/sheets/forms/armor.ts";
import { CHARACTER_FORM } from "../../../src/ui/sheets/forms/character.ts";
import { board, takeSeat, takeWheel } from "../../../src/ui/sheets/forms/crew.ts";
import { editor } from "../../../src/ui/sheets/forms/form.ts";
import { MANEUVER_FORM } from "../../../src/ui/sheets/forms/maneuver.ts";
import { readNumber } from "../../../src/ui/sheets/forms/numbers.ts";
import { POWER_FORM } from "../../../src/ui/sheets/forms/power.ts";
import { SKILL_FORM } from "../../../src/ui/sheets/forms/skill.ts";
import { VEHICLE_FORM } from "../../../src/ui/sheets/forms/vehicle.ts";
import { WEAPON_FORM } from "../../../src/ui/sheets/forms/weapon.ts";

const FORMS = {
  ARMOR_FORM,
  CHARACTER_FORM,
  MANEUVER_FORM,
  POWER_FORM,
  SKILL_FORM,
  VEHICLE_FORM,
  WEAPON_FORM,
};

describe("a typed number", () => {
  const bounds = { min: -10, max: 20, fractional: true };

  test.each([
    [" 12 ", 12],
    ["+ 2", 2],
    ["−3", -3],
    ["1,5", 1.5],
    ["1 ½", 1.5],
    ["½", 0.5],
    ["14-", 14],
  ])("%s is %d", (typed, value) => expect(readNumber(typed, bounds)).toBe(value));

  test.each(["ten", "21", "-11", "1e1", "0x10", "1 2", "1,000", "1.000"])("%s is refused", (typed) =>
    expect(() => readNumber(typed, bounds)).toThrow("BS.Sheet.NotANumber"),
  );

  test("a fraction is refused where only whole numbers count", () =>
    expect(() => readNumber("1.5", { min: 0, max: 9 })).toThrow("BS.Sheet.NotAWholeNumber"));
});

describe.each(Object.entries(FORMS))("%s", (_name, form) => {
  const fields = [
    ...Object.values(form.sections).flat(),
    ...(form.options ?? []).flatMap((each) => each.fields),
  ];

  test("every label, hint and choice has its text", () => {
    const words = JSON.parse(readFileSync("lang/en.json", "utf8"));
    const keys = fields.flatMap(({ label, hint, choices = [] }) => [
      label,
      hint,
      ...choices.map((each) => each.label),
    ]);
    const textOf = (key) => key.split(".").reduce((branch, part) => branch?.[part], words);
    expect(keys.filter((key) => typeof textOf(key) !== "string")).toEqual([]);
  });

  test("typing what a field shows changes nothing", () => {
    for (const field of fields) expect(field.set(form.blank, field.show(form.blank))).toEqual(form.blank);
  });

  test("no option shows at first, and each can be added and removed again", () => {
    const blank = editor(form, form.blank);
    expect(blank.view().options).toEqual([]);
    for (const { id } of blank.view().offered) {
      const added = { ...form.blank, ...blank.add(id) };
      expect({ ...added, ...editor(form, added).remove(id) }).toEqual(form.blank);
    }
  });
});

test("an edit holds only what changed, with dice written one way", () => {
  expect(editor(WEAPON_FORM, newWeapon()).type("system.dice", "1,5D6")).toEqual({ dice: "1½d6" });
});

test("a senseless combination is refused, but one that was already stored can be mended", () => {
  expect(() => editor(WEAPON_FORM, newWeapon({ kind: "normal" })).add("stunMultiplier")).toThrow(
    "MultiplierNeedsKilling",
  );
  const broken = newWeapon({ dice: "lots", autofire: 1 });
  expect(editor(WEAPON_FORM, broken).type("system.dice", "2d6")).toEqual({ dice: "2d6" });
});

test("an option in use shows by itself", () => {
  const { options } = editor(
    ARMOR_FORM,
    newArmor({ reduction: { physical: 0, energy: 50, mental: 0 } }),
  ).view();
  expect(options.map(({ id }) => id)).toEqual(["reduction.physical"]);
});

test("a power's bonuses are edited one characteristic at a time", () => {
  const bonuses = [
    { characteristic: "str", amount: 10 },
    { characteristic: "dex", amount: 3 },
  ];
  expect(editor(POWER_FORM, newPower({ bonuses })).type("system.bonuses.str", "")).toEqual({
    bonuses: [bonuses[1]],
  });
});

test("coverage toggles, is empty for the whole body, and never covers nothing", () => {
  const bareHeaded = toggleCoverage([], [3, 4, 5]);
  expect(bareHeaded).toEqual([6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
  expect(toggleCoverage(bareHeaded, [3, 4, 5])).toEqual([]);
  expect(toggleCoverage([5], [3, 4, 5])).toEqual([3, 4, 5]);
  expect(() => toggleCoverage([9], [9])).toThrow("BS.Sheet.Coverage.Nothing");
});

test("the first aboard drives, and nobody has two places", () => {
  const crew = board(board(board({ driver: "", passengers: [] }, "ana"), "ben"), "ben");
  expect(crew).toEqual({ driver: "ana", passengers: ["ben"] });
  expect(takeWheel(crew, "ben")).toEqual({ driver: "ben", passengers: ["ana"] });
  expect(takeSeat(crew, "ana")).toEqual({ driver: "", passengers: ["ben", "ana"] });
});
