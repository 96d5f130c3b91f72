import { describe, expect, it } from "vitest";
import { statBlock } from "../../src/hero-designer/index.ts";
import { adder, modifier, notes, power, sections, skill, tag } from "./files.ts";
import { checksOf, itemOf, read } from "./helpers.ts";

const armor = (...children) => power("ARMOR", { LEVELS: 10, PDLEVELS: 6, EDLEVELS: 4 }, ...children);

describe("defenses", () => {
  it.each([
    [armor(modifier("HARDENED", { LEVELS: 2 })), { rpd: 6, red: 4, hardened: 2, end: 0 }],
    [power("FORCEFIELD", { PDLEVELS: 10, EDLEVELS: 10 }), { rpd: 10, end: 2 }],
    [power("DAMAGERESISTANCE", { PDLEVELS: 5 }), { rpd: 0, resistsPd: 5 }],
    [power("COMBAT_LUCK", { LEVELS: 2 }), { rpd: 6, red: 6, hardened: 1, impenetrable: 0 }],
    [power("KBRESISTANCE", { LEVELS: 3 }), { knockbackResistance: 6 }],
    [
      power("DAMAGEREDUCTION", { OPTIONID: "LVL50RESISTANT", INPUT: "Energy" }),
      { reduction: { physical: 0, energy: 50 }, reductionResistant: true },
    ],
    [power("DAMAGENEGATION", {}, adder("PHYSICAL", { LEVELS: 4 })), { negation: { physical: 4, energy: 0 } }],
    [tag("PD", { LEVELS: 5, ADD_MODIFIERS_TO_BASE: "Yes" }, modifier("RESISTANT")), { pd: 5, resistsPd: 7 }],
    [
      power("VULNERABILITY", { INPUT: "Fire" }, modifier("MULTIPLIER", { OPTION_ALIAS: "2 x BODY" })),
      { vulnerability: 2, vulnerablePool: "body" },
    ],
    [
      power("VULNERABILITY", { INPUT: "Fire" }, modifier("MULTIPLIER", { OPTION_ALIAS: "1 1/2 x STUN" })),
      { vulnerability: 1.5 },
    ],
    [armor(modifier("LIMITEDPOWER", { ALIAS: "Only versus fire" })), { condition: "Only versus fire" }],
    [power("FORCEWALL", { PDLEVELS: 5 }), { type: "power", checks: ["ByHand"] }],
  ])("%s", (entry, expected) => {
    expect(itemOf(entry)).toMatchObject(expected);
  });

  it("a 6e Resistant Protection costs no END", () => {
    expect(itemOf(power("FORCEFIELD", { PDLEVELS: 10 }), "Heroic6E").end).toBe(0);
  });

  it.each([
    [notes("(Locations 16-18, 6-7)"), [6, 7, 16, 17, 18], 0],
    [notes("location  3,5 ,9- 10, and 17 to 18"), [3, 5, 9, 10, 17, 18], 0],
    [modifier("SECTIONAL_DEFENSES", { OPTION_ALIAS: "Short Vest (Protects Locations 12-13" }), [12, 13], 0],
    [modifier("ACTIVATIONROLL", { OPTIONID: 11 }), [], 11],
    [modifier("REQUIRESASKILLROLL", { OPTIONID: 8, COMMENTS: "Locations 3-5" }), [3, 4, 5], 0],
    [notes("Locations 19-34"), [], 0],
    [notes("Protects Locations 3 through 5"), [3, 4, 5], 0],
    [notes("Location 9/10/11"), [9, 10, 11], 0],
    [notes("Locations 3-5, 11- activation"), [3, 4, 5], 0],
    [notes("Locations 3-4 and location 9"), [3, 4, 9], 0],
    [notes("Does not cover locations 3-15"), [16, 17, 18], 0],
    [notes("All locations except 3-16"), [17, 18], 0],
    [notes("Locations 5-18 are not covered"), [3, 4], 0],
    [notes("Locations 9-13, except 12"), [9, 10, 11, 13], 0],
    [notes("Not hardened, locations 9-10"), [9, 10], 0],
  ])("coverage from %s", (child, locations, activation) => {
    expect(itemOf(armor(child))).toMatchObject({ locations, activation });
  });
});

describe("martial arts", () => {
  const maneuver = (EFFECT, DC, template) =>
    itemOf(tag("MANEUVER", { EFFECT, DC, OCV: "--", DCV: "+2" }), template);
  it.each([
    ["[NORMALDC] Strike, Must Follow Block", { effect: "strike", ocv: 0, dcv: 2, grabs: false }],
    ["Block, Abort", { effect: "block" }],
    ["Grab One Limb; [NNDDC]", { effect: "nnd", damageClasses: 4, grabs: true }],
    ["[KILLINGDC]", { effect: "killing", damageClasses: 2 }],
    [
      "[NORMALDC] +v/5; You Fall, Target Falls",
      { velocityPerDie: 10, targetFalls: true, attackerFalls: true },
    ],
    ["[STRDC] vs. Grabs", { effect: "escape" }],
    ["Grab Weapon, [STRDC] to take weapon away", { effect: "disarm", grabs: false }],
  ])("5e: %s", (effect, expected) => {
    expect(maneuver(effect, 4)).toMatchObject(expected);
  });

  it("6e stores killing classes as they are", () => {
    expect(maneuver("[KILLINGDC]", 2, "Heroic6E").damageClasses).toBe(2);
  });
});

describe("skills", () => {
  it.each([
    [
      skill("PARAMEDICS", { CHARACTERISTIC: "INT", LEVELS: 2 }),
      { characteristic: "int", levels: 2, stabilizes: true },
    ],
    [skill("CLIMBING", { CHARACTERISTIC: "DEX", FAMILIARITY: "Yes" }), { characteristic: null, baseRoll: 8 }],
    [
      skill("KNOWLEDGE_SKILL", { ALIAS: "KS", INPUT: "Law", CHARACTERISTIC: "GENERAL" }),
      { name: "KS: Law", baseRoll: 11 },
    ],
    [skill("LANGUAGES", { CHARACTERISTIC: "GENERAL" }), { type: "power" }],
    [
      skill("COMBAT_LEVELS", { OPTIONID: "HTH", LEVELS: 3 }),
      { kind: "levels", scope: "handToHand", levels: 3 },
    ],
    [skill("COMBAT_LEVELS", { OPTIONID: "DCV", LEVELS: 2 }), { scope: "all", assigned: { dcv: 2 } }],
    [
      skill("COMBAT_LEVELS", { OPTIONID: "TIGHT", OPTION_ALIAS: "with bows" }),
      { attacks: [], checks: ["LevelsUnmatched"] },
    ],
    [tag("EXTRADC", { LEVELS: 2 }), { kind: "damageClasses", scope: "handToHand", levels: 2 }],
    [
      power("WEAPON_MASTER", { LEVELS: 1 }, adder("GENERIC_OBJECT", { ALIAS: "Axe" })),
      { levels: 3, attacks: ["Axe"] },
    ],
  ])("%s", (entry, expected) => {
    expect(itemOf(entry)).toMatchObject(expected);
  });

  it("levels find their weapons by free text", () => {
    const levels = read(sections()).actor.items.find(({ system }) => system.kind === "levels");
    expect(levels.system).toMatchObject({ attacks: ["Heavy pistol"], ocvOnly: true });
  });
});

describe("grouping", () => {
  it("leaves one slot of a Multipower on", () => {
    const { actor, report } = read(sections());
    const slots = actor.items.filter(({ system }) => system.slot);
    expect(slots.map(({ name, system }) => [name, system.group, system.active])).toEqual([
      ["Bomb", "Gadgets", undefined],
      ["Screen", "Gadgets", true],
      ["Servos", "Gadgets", false],
    ]);
    expect(statBlock(actor).characteristics.STR).toBe(10);
    expect(checksOf(report)).toContain("Slots");
  });

  it("keeps apart two Multipowers of one name, and together the parts of one slot", () => {
    const framework = (ID) => tag("MULTIPOWER", { ID, ALIAS: "Multipower" });
    const suit = power("COMPOUNDPOWER", { NAME: "Suit", PARENTID: 1 }, armor(), tag("STR", { LEVELS: 5 }));
    const { items } = read({
      POWERS: [framework(1), suit, framework(2), tag("DEX", { LEVELS: 5, PARENTID: 2 })],
    }).actor;
    expect(
      items
        .filter(({ system }) => system.slot)
        .map(({ name, system }) => [name, system.group, system.active]),
    ).toEqual([
      ["Suit", "Multipower", true],
      ["STR", "Multipower", true],
      ["DEX", "Multipower 2", true],
    ]);
  });

  it("gives a compound weapon's levels to that weapon alone", () => {
    const rifle = power(
      "COMPOUNDPOWER",
      { NAME: "Rifle" },
      power("RKA", { LEVELS: 2 }),
      skill("COMBAT_LEVELS", { OPTIONID: "RANGED", LEVELS: 1 }),
    );
    expect(itemOf(rifle)).toMatchObject({ group: "Rifle", scope: "named", attacks: ["Rifle"] });
  });

  it("survives repeated ids and a parent that is not there", () => {
    const { items } = read({ POWERS: [1, 2, 3].map(() => power("FLIGHT", { ID: 7, PARENTID: 99 })) }).actor;
    expect(new Set(items.map(({ system }) => system.importKey)).size).toBe(3);
  });
});

it.each(["TIME_TRAVEL", "constructor", "__proto__"])("an unknown %s arrives as a readable item", (xmlid) => {
  const entry = power(
    xmlid,
    { NAME: "Rewind", ALIAS: "Time Travel", LEVELS: 3 },
    modifier("FOCUS", { ALIAS: "Focus", OPTION_ALIAS: "OAF", BASECOST: -1.25 }),
    notes("Once a day."),
  );
  const { actor, report } = read({ POWERS: [entry] });
  expect(actor.items[0].system.description).toBe("Time Travel 3; Focus (OAF; -1¼)\nOnce a day.");
  expect(report.keptAsText).toEqual(["Rewind"]);
});
