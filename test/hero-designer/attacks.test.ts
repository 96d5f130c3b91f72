import { describe, expect, it } from "vitest";
import { adder, modifier, power, tag } from "./files.ts";
import { itemOf } from "./helpers.ts";

const blast = (LEVELS, ...children) => power("ENERGYBLAST", { LEVELS, INPUT: "ED" }, ...children);

describe("dice", () => {
  it.each([
    [1, "PLUSONEPIP", "1d6+1"],
    [0, "PLUSONEHALFDIE", "½d6"],
    [1, "MINUSONEPIP", "2d6-1"],
    [0, "PLUSONEPIP", "1"],
  ])("%i levels with %s are %s", (LEVELS, ending, dice) => {
    expect(itemOf(power("RKA", { LEVELS }, adder(ending))).dice).toBe(dice);
  });

  it.each([
    ["HKA", {}, { kind: "killing", ranged: false, addsStrength: true }],
    ["RKA", { INPUT: "ED" }, { kind: "killing", against: "energy", ranged: true }],
    ["HANDTOHANDATTACK", {}, { kind: "normal", against: "physical", addsStrength: true }],
    ["EGOATTACK", {}, { against: "mental", end: 3 }],
    ["TELEKINESIS", { LEVELS: 20 }, { dice: "4d6", end: 3 }],
    ["FLASH", { OPTION: "HEARINGGROUP" }, { kind: "flash", sense: "hearing" }],
    ["DRAIN", { INPUT: "Dex and STR" }, { kind: "drain", affects: "dex", checks: ["OneTarget"] }],
    ["DRAIN", { INPUT: "Flight" }, { type: "power", checks: ["NoTarget"] }],
    ["HEALING", { INPUT: "Simplified Healing" }, { kind: "healing", affects: null }],
    ["RKA", { LEVELS: 0 }, { type: "power", checks: ["Dice"] }],
    ["RKA", { LEVELS: 5000 }, { type: "power", checks: ["Dice"] }],
  ])("%s %j", (xmlid, attributes, expected) => {
    expect(itemOf(power(xmlid, { LEVELS: 3, ...attributes }))).toMatchObject(expected);
  });
});

describe("END follows Active Points", () => {
  const piercing = modifier("ARMORPIERCING", { LEVELS: 1, BASECOST: 0 });
  it.each([
    ["plain", [], 4],
    ["with a limitation", [modifier("FOCUS", { BASECOST: -1 })], 4],
    ["Armor Piercing", [piercing], 6],
    ["at half END", [piercing, modifier("REDUCEDEND", { OPTIONID: "HALFEND", BASECOST: 0.25 })], 3],
    ["at no END", [modifier("REDUCEDEND", { OPTIONID: "ZERO", BASECOST: 0.5 })], 0],
    ["at four times", [modifier("INCREASEDEND", { OPTIONID: "4X", BASECOST: -1.5 })], 16],
    ["on charges", [modifier("CHARGES", { OPTION_ALIAS: 4, BASECOST: -1 })], 0],
  ])("an 8d6 Blast %s", (_, modifiers, end) => {
    expect(itemOf(blast(8, ...modifiers)).end).toBe(end);
  });

  it("prices Armor Piercing by the edition", () => {
    expect(itemOf(blast(8, piercing), "Heroic6E").end).toBe(5);
  });
});

describe("areas", () => {
  const area = (OPTIONID, attributes, ...adders) => modifier("AOE", { OPTIONID, ...attributes }, ...adders);
  it("in 5e follow the points before the area itself", () => {
    expect(itemOf(blast(8, area("RADIUS", { BASECOST: 1 })))).toMatchObject({
      area: "radius",
      areaSize: 8,
      end: 8,
    });
    expect(itemOf(blast(8, area("CONE", { BASECOST: 1 }), modifier("PENETRATING"))).areaSize).toBe(26);
    expect(itemOf(blast(8, area("HEX", { BASECOST: 0.5 })))).toMatchObject({ areaSize: 1, advantages: 0.5 });
    expect(itemOf(blast(8, modifier("EXPLOSION", { BASECOST: 0.5 })))).toMatchObject({
      explosion: true,
      areaSize: 0,
      falloff: 0,
    });
    expect(itemOf(blast(8, modifier("EXPLOSION", { LEVELS: 2 })))).toMatchObject({ areaSize: 0, falloff: 4 });
  });

  it("in 6e are bought in meters", () => {
    expect(itemOf(blast(8, area("RADIUS", { LEVELS: 8 })), "Heroic6E")).toMatchObject({
      areaSize: 8,
      end: 6,
    });
    const explosion = area("RADIUS", { LEVELS: 20 }, adder("EXPLOSION", { BASECOST: -0.5 }));
    expect(itemOf(blast(8, explosion), "Heroic6E")).toMatchObject({ explosion: true, end: 6, checks: [] });
    expect(itemOf(blast(8, area("ANY", { LEVELS: 4 })), "Heroic6E")).toMatchObject({
      area: "none",
      checks: ["Area"],
    });
  });
});

describe("modifiers", () => {
  it.each([
    [modifier("AUTOFIRE", { OPTIONID: "FIVE" }, adder("DOUBLE", { LEVELS: 1 })), { autofire: 10 }],
    [
      modifier("CHARGES", { OPTION_ALIAS: "32" }, adder("CLIPS", { LEVELS: 2 })),
      { charges: 32, spareClips: 3 },
    ],
    [modifier("INCREASEDSTUNMULTIPLIER", { LEVELS: 2 }), { stunMultiplier: 2 }],
    [modifier("NND", { OPTION_ALIAS: "Life Support" }), { bypass: "nnd", bypassDefense: "Life Support" }],
    [
      modifier("STRMINIMUM", { OPTION_ALIAS: "12" }, adder("CANNOTADD")),
      { strMinimum: 12, addsStrength: false },
    ],
    [modifier("STRMINIMUM", { OPTION_ALIAS: "9-13" }), { strMinimum: 9, checks: ["StrMinimum"] }],
    [modifier("MODIFIER", { ALIAS: "STR\u00a0Min:  6" }), { strMinimum: 6, checks: [] }],
    [modifier("LIMITEDPOWER", { ALIAS: "Only at night" }), { checks: ["Modifiers"] }],
  ])("%s", (bought, expected) => {
    expect(itemOf(power("HKA", { LEVELS: 1 }, bought))).toMatchObject(expected);
  });

  it("leaves to the GM one that contradicts another", () => {
    const found = itemOf(blast(4, modifier("ARMORPIERCING"), modifier("NND")));
    expect(found).toMatchObject({ bypass: "nnd", armorPiercing: 0, checks: ["Modifiers"] });
  });

  it("takes a framework's, unless they are private", () => {
    const list = tag(
      "LIST",
      { ID: 1, ALIAS: "Guns" },
      modifier("PENETRATING"),
      modifier("ARMORPIERCING", { PRIVATE: "Yes" }),
    );
    const found = itemOf([list, power("RKA", { LEVELS: 1, PARENTID: 1 })]);
    expect(found).toMatchObject({ group: "Guns", penetrating: 1, armorPiercing: 0 });
  });
});
