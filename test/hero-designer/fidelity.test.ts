import { describe, expect, it } from "vitest";
import { statBlock } from "../../src/hero-designer/index.ts";
import { plainOf } from "../../src/hero-designer/stat-block.ts";
import { hit, strike, taken } from "../rules/damage/hits.ts";
import { adder, modifier, notes, power, tag } from "./files.ts";
import { itemOf, read } from "./helpers.ts";

const pd = (LEVELS, toBase, ...kinds) =>
  tag("PD", { LEVELS, NAME: "Hide", ADD_MODIFIERS_TO_BASE: toBase }, ...kinds.map((kind) => modifier(kind)));

describe("PD with a modifier", () => {
  const piercing = strike("normal", "6d6", Array(6).fill(4), { armorPiercing: 1 });

  it.each([
    ["on all of it", { CHARACTERISTICS: [pd(18, "Yes", "HARDENED")] }, 4],
    ["on the levels alone", { CHARACTERISTICS: [pd(18, "No", "HARDENED")] }, 24 - 18 - 1],
    ["through a power", { levels: { PD: 10 }, POWERS: [pd(8, "Yes", "HARDENED")] }, 4],
    [
      "on a resistant power alone",
      { levels: { PD: 10 }, POWERS: [pd(8, "No", "HARDENED", "RESISTANT")] },
      24 - 8 - 6,
    ],
  ])("is Hardened %s", (_, parts, stun) => {
    expect(hit(piercing, plainOf(read(parts).actor)).stun).toBe(stun);
  });

  it("is Impenetrable, and a vehicle's DEF is Hardened", () => {
    const { actor } = read({ template: "Heroic6E", CHARACTERISTICS: [pd(28, "Yes", "IMPENETRABLE")] });
    const needle = strike("normal", "2d6", [4, 4], { penetrating: 1 });
    expect(taken(needle, plainOf(actor), { ruleset: "6e" })).toEqual([0, 0]);
    const plates = tag("DEF", { LEVELS: 2, ADD_MODIFIERS_TO_BASE: "Yes" }, modifier("HARDENED"));
    expect(hit(piercing, plainOf(read({ template: "Vehicle", CHARACTERISTICS: [plates] }).actor)).body).toBe(
      6 - 4,
    );
  });

  it.each([
    [{ POWERS: [pd(10, "No", "RESISTANT")] }, 12, [10]],
    [{ POWERS: [pd(10, "Yes", "RESISTANT")] }, 12, [12]],
    [{ POWERS: [pd(10, "No", "HARDENED")] }, 12, []],
    [{ CHARACTERISTICS: [pd(8, "Yes", "RESISTANT")] }, 10, [10]],
    [{ POWERS: [power("DAMAGERESISTANCE", { PDLEVELS: 5 })] }, 2, [2]],
    [{ POWERS: [power("FORCEFIELD", { PDLEVELS: 5 })] }, 2, [5]],
  ])("shows in the stat block: case %#", (parts, total, resistant) => {
    const { actor } = read({ template: "Heroic6E", ...parts });
    const { characteristics, armor } = statBlock(actor);
    expect([characteristics.PD, armor.map(({ rpd }) => rpd)]).toEqual([total, resistant]);
    expect(hit(strike("killing", "3d6", [6, 6, 6]), plainOf(actor)).body).toBe(18 - (resistant[0] ?? 0));
  });
});

it("Flash Defense keeps its sense", () => {
  const hearing = { OPTIONID: "HEARINGGROUP", LEVELS: 5 };
  const expected = { flash: 5, flashSense: "hearing", condition: "", checks: [] };
  expect(itemOf(power("FLASHDEFENSE", hearing))).toMatchObject(expected);
  expect(itemOf(power("FORCEFIELD", {}, adder("FLASHDEFENSE", hearing)))).toMatchObject(expected);
});

it.each([
  ["Body Armor", { type: "power", checks: ["NoTarget"] }],
  ["Ego Attack", { type: "power", checks: ["NoTarget"] }],
  ["END Reserve", { type: "power", checks: ["NoTarget"] }],
  ["Strength", { affects: "str", checks: [] }],
  ["Physical Defense", { affects: "pd", checks: [] }],
  ["STR DEX", { affects: "str", checks: ["OneTarget"] }],
  ["Body Armor and STUN", { affects: "stun", checks: ["OneTarget"] }],
])("a Drain of %s", (INPUT, expected) => {
  expect(itemOf(power("DRAIN", { LEVELS: 3, INPUT }))).toMatchObject(expected);
});

it.each([
  [power("FLASH", { LEVELS: 4 }, adder("HEARINGGROUP", { BASECOST: 5 })), "Modifiers"],
  [power("ENTANGLE", { LEVELS: 3 }, adder("ADDITIONALDEF", { LEVELS: 3, LVLCOST: 5 })), "Modifiers"],
  [power("FORCEFIELD", { PDLEVELS: 3 }, adder("IMPERMEABLE", { BASECOST: 5 })), "Modifiers"],
  [power("ARMOR", { PDLEVELS: 3 }, notes("Locations 3 up to 5")), "LocationsDoubt"],
  [power("ARMOR", { PDLEVELS: 3 }, notes("Does not really help with locations 3-5")), "LocationsDoubt"],
])("what is not understood is put to the GM: %s", (entry, check) => {
  expect(itemOf(entry).checks).toEqual([check]);
});
