import { describe, expect, it } from "vitest";
import { readHeroDesigner, statBlock } from "../../src/hero-designer/index.ts";
import { hdc, modifier, PIXEL, power, sections, tag } from "./files.ts";
import { checksOf, read } from "./helpers.ts";

const figures = (parts) => statBlock(read(parts).actor).characteristics;

describe("characteristics", () => {
  it("figures 5e values term by term", () => {
    expect(figures({ levels: { STR: 45, CON: 25, BODY: 15, DEX: 8, SPD: 1, COM: -20 } })).toMatchObject({
      STUN: 71,
      PD: 11,
      ED: 7,
      REC: 18,
      END: 70,
      SPD: 3,
      OCV: 6,
      COM: -10,
      LEAPING: 11,
    });
  });

  it("starts 6e values from their own bases", () => {
    const found = figures({ template: "Heroic6E", levels: { STR: 20, OCV: 2, RUNNING: -2 } });
    expect(found).toMatchObject({ STR: 30, PD: 2, STUN: 20, OCV: 5, DCV: 3, RUNNING: 10 });
    expect(found).not.toHaveProperty("COM");
  });

  it("counts those bought as powers while they are on", () => {
    const strength = (attributes, ...children) => ({
      POWERS: [tag("STR", { LEVELS: 10, ...attributes }, ...children)],
    });
    expect(figures(strength({ AFFECTS_PRIMARY: "No", AFFECTS_TOTAL: "Yes" }))).toMatchObject({
      STR: 20,
      PD: 4,
    });
    expect(figures(strength({}, modifier("NOFIGURED")))).toMatchObject({ STR: 20, PD: 2 });
    expect(figures(strength({ AFFECTS_PRIMARY: "No", AFFECTS_TOTAL: "No" })).STR).toBe(10);
    expect(figures(strength({ CARRIED: "No" })).STR).toBe(10);
  });

  it("feeds no figured value from Density Increase, Growth or No Figured Characteristics", () => {
    const POWERS = [power("DENSITYINCREASE", { LEVELS: 2 }), power("GROWTH", { LEVELS: 3 })];
    expect(figures({ POWERS })).toMatchObject({ STR: 35, PD: 4, ED: 4, BODY: 13, STUN: 23, REC: 4 });
    const CHARACTERISTICS = [tag("CON", { LEVELS: 10 }, modifier("NOFIGURED"))];
    expect(figures({ CHARACTERISTICS })).toMatchObject({ CON: 20, END: 20 });
  });

  it("reads automatons and the campaign's END for STR", () => {
    const POWERS = ["CANNOTBESTUNNED", "NOSTUN2"].map((OPTIONID) => power("AUTOMATON", { OPTIONID }));
    const { system } = read({ POWERS, extra: tag("RULES", { STRAPPEREND: 5 }) }).actor;
    expect(system).toMatchObject({ automaton: "noStun", strPerEnd: 5 });
  });
});

describe("the edition", () => {
  it.each([
    ['<CHARACTER><BASIC_CONFIGURATION TEMPLATE="builtIn.Heroic6E.hdt"/></CHARACTER>', "6e", []],
    ['<CHARACTER TEMPLATE="Mine.hdt"><TEMPLATE extends="builtIn.Heroic6E.hdt"/></CHARACTER>', "6e", []],
    ['<CHARACTER TEMPLATE="Mine.hdt"><CHARACTERISTICS><OCV/></CHARACTERISTICS></CHARACTER>', "6e", []],
    ['<CHARACTER version="6.0"><CHARACTERISTICS><COM/></CHARACTERISTICS></CHARACTER>', "5e", []],
    ['<CHARACTER version="6.0"/>', "5e", ["Edition"]],
  ])("of %s is %s", (xml, edition, checks) => {
    const { report } = readHeroDesigner(xml);
    expect([report.edition, checksOf(report)]).toEqual([edition, checks]);
  });
});

describe("vehicles", () => {
  it("turn size, BODY and DEF into chase figures", () => {
    const { actor } = read({ template: "Vehicle", levels: { SIZE: 5, DEX: 8, BODY: 1, DEF: 3 } });
    expect(actor).toMatchObject({
      type: "vehicle",
      system: { structurePoints: 4, armor: 3, maneuverability: 4 },
    });
    expect(statBlock(actor).characteristics).toMatchObject({
      STR: 35,
      BODY: 16,
      DEF: 5,
      PD: 5,
      ED: 5,
      OCV: 6,
      DCV: 3,
    });
  });

  it("include bases, which cannot maneuver", () => {
    const { system } = read({ template: "Base6E", levels: { BASESIZE: 9, BODY: 8, PD: 12 } }).actor;
    expect(system).toMatchObject({
      maneuverability: 0,
      armor: 5,
      characteristics: { body: 10, pd: 14, ed: 2 },
    });
  });
});

describe("notes and portrait", () => {
  it("keep the author's words and none of their folders", () => {
    const info = tag(
      "CHARACTER_INFO",
      { HAIR_COLOR: "Red", WEIGHT: "220.4623" },
      "<BACKGROUND>Born &lt;here&gt;.</BACKGROUND>",
    );
    const secret = "C:\\Users\\private";
    const { actor, report } = readHeroDesigner(
      tag(
        "CHARACTER",
        { TEMPLATE: secret },
        info,
        tag("BASIC_CONFIGURATION", { EXPORT_TEMPLATE: secret }),
        tag("RULES", { path: secret }),
        tag("IMAGE", { FilePath: secret }, `<![CDATA[${PIXEL.slice(0, 40)}\n${PIXEL.slice(40)}]]>`),
      ),
      { name: "From the file's name" },
    );
    expect(actor).toMatchObject({ name: "From the file's name", img: `data:image/png;base64,${PIXEL}` });
    expect(actor.system.notes).toBe("Weight: 100 kg\nHair color: Red\n\nBackground\nBorn <here>.");
    expect(JSON.stringify([actor, report])).not.toContain("private");
  });

  it("refuse a portrait that is no picture, and go on", () => {
    const { actor, report } = read({ extra: tag("IMAGE", { FileName: "a.png" }, btoa("<svg></svg>")) });
    expect([actor.img, checksOf(report)]).toEqual([undefined, ["Portrait"]]);
  });
});

it("a stat block adds STR to attacks, and lists martial strikes and armor", () => {
  const { EQUIPMENT, MARTIALARTS } = sections();
  const sword = power("HKA", { NAME: "Sword", LEVELS: 1 });
  const { actor } = readHeroDesigner(
    hdc({ levels: { STR: 5 }, MARTIALARTS, EQUIPMENT: [...EQUIPMENT, sword] }),
  );
  expect(statBlock(actor)).toMatchObject({
    attacks: [
      { name: "Heavy pistol", dice: "1d6+1" },
      { name: "Sword", dice: "2d6", baseDice: "1d6" },
      { name: "Martial Strike", dice: "5d6" },
    ],
    armor: [{ name: "Vest", rpd: 4, red: 4 }],
  });
});
