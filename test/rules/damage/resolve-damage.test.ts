import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolveDamage } from "../../../src/rules/damage/resolve-damage.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets.ts";
import { working } from "./hits.ts";

const punch = { kind: "normal", against: "physical", dice: "3d6", faces: [6, 2, 5] };
const shot = (face, rest) => ({
  kind: "killing",
  against: "physical",
  dice: "1d6+1",
  faces: [face],
  ...rest,
});
const marine = (...armor) => ({ pd: 3, ed: 3, armor });
const suit = { name: "Suit", rpd: 4, red: 4 };
const vest = { ...suit, name: "Vest", locations: [9, 10, 11, 12, 13] };
const helmet = { ...suit, name: "Helmet", locations: [3, 4, 5] };

describe("resolveDamage", () => {
  it.each([
    ["a punch on bare skin", punch, marine(), "gritty", 1, 10],
    ["a punch on armor", punch, marine(suit), "gritty", 0, 6],
    ["a bullet on armor", shot(4, { multiplier: 3 }), marine(suit), "gritty", 1, 8],
    ["a bullet on bare skin", shot(4, { multiplier: 3 }), marine(), "gritty", 5, 15],
    ["a bullet on bare skin", shot(4, { multiplier: 3 }), marine(), "5e", 5, 15],
    ["a bullet on bare skin", shot(4, { multiplier: 3 }), marine(), "6e", 5, 12],
    ["a bullet in the chest", shot(3, { location: 10 }), marine(), "gritty", 4, 12],
    ["a bullet in an arm beside a vest", shot(3, { location: 7 }), marine(vest), "gritty", 2, 8],
    ["a bullet on a helmet", shot(4, { location: 4 }), marine(helmet), "gritty", 6, 18],
    ["a bullet on a helmet", shot(4, { location: 4 }), marine(helmet), "5e", 2, 18],
    ["a bullet on a helmet", shot(4, { location: 4 }), marine(helmet), "6e", 2, 18],
    [
      "a bigger bullet on a thinner helmet",
      shot(6, { location: 3 }),
      { pd: 5, ed: 2, armor: [{ rpd: 3 }] },
      "5e",
      8,
      27,
    ],
    [
      "a club on an arm",
      { ...punch, dice: "6d6", faces: [5, 5, 4, 4, 3, 2], location: 8 },
      marine(),
      "5e",
      1,
      10,
    ],
    [
      "fire through mail",
      { kind: "killing", against: "energy", dice: "2d6", faces: [3, 4], multiplier: 2 },
      { pd: 8, ed: 5, armor: [{ rpd: 6, red: 0 }] },
      "gritty",
      7,
      14,
    ],
    [
      "more BODY than STUN",
      shot(0, { dice: "2d6", faces: [4, 4], multiplier: 1 }),
      { pd: 10, ed: 10, armor: [{ rpd: 2 }] },
      "gritty",
      6,
      6,
    ],
    [
      "two pieces, which never add up",
      shot(4, { multiplier: 3, coverage: 11 }),
      marine(helmet, vest),
      "gritty",
      1,
      8,
    ],
    [
      "the chest, when coverage is not given",
      shot(4, { multiplier: 3 }),
      marine(helmet, vest),
      "gritty",
      1,
      8,
    ],
    [
      "a bullet that misses the vest",
      shot(4, { multiplier: 3, coverage: 15 }),
      marine(vest),
      "gritty",
      5,
      15,
    ],
    ["the least Killing damage", shot(1, { dice: "1d6-1", multiplier: 2 }), marine(), "gritty", 1, 2],
  ])("resolves %s (case %#)", (_, hit, target, ruleset, body, stun) => {
    expect(resolveDamage(hit, target, { ruleset })).toMatchObject({ body, stun });
  });

  it("shows its working", () => {
    expect(working(resolveDamage(shot(4, { multiplier: 3 }), marine(vest)))).toEqual({
      body: "5 − 4 Vest",
      stun: "15 − 4 Vest − 3 pd",
    });
    expect(working(resolveDamage(shot(3, { location: 7 }), marine(vest)))).toEqual({
      body: "4 × ½ arms [− 4 Vest]",
      stun: "8 [− 4 Vest] [− 3 pd]",
    });
  });

  it.each([
    ["hit", undefined, marine()],
    ["hit.kind", { ...punch, kind: "nasty" }, marine()],
    ["hit.against", { ...punch, against: undefined }, marine()],
    ["dice", { ...punch, dice: "3d8" }, marine()],
    ["hit.faces", { ...punch, faces: [1, 2] }, marine()],
    ["hit.faces.1", { ...punch, faces: [1, 7, 2] }, marine()],
    ["hit.multiplier", shot(4), marine()],
    ["hit.multiplier", shot(4, { multiplier: 0 }), marine()],
    ["hit.location", shot(4, { location: 19 }), marine()],
    ["target.pd", punch, { pd: NaN, ed: 3 }],
    ["target.armor.0.rpd", punch, marine({ rpd: "4" })],
    ["options.ruleset", punch, marine(), { ruleset: "7e" }],
  ])("names %s when it is bad", (field, hit, target, options) => {
    expect(() => resolveDamage(hit, target, options)).toThrow(`${field}: `);
  });

  const anyHit = fc
    .record({
      kind: fc.constantFrom("normal", "killing"),
      against: fc.constantFrom("physical", "energy"),
      faces: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 12 }),
      location: fc.integer({ min: 3, max: 18 }),
      armorPiercing: fc.nat(2),
      penetrating: fc.nat(1),
      reducedPenetration: fc.boolean(),
    })
    .map((hit) => ({ ...hit, dice: `${hit.faces.length}d6` }));
  const anyArmor = fc.record({ rpd: fc.nat(12), red: fc.nat(12), pd: fc.nat(6), hardened: fc.nat(2) });
  const anyTarget = fc.record({
    pd: fc.nat(15),
    ed: fc.nat(15),
    armor: fc.array(anyArmor, { maxLength: 3 }),
  });
  const anyRules = fc.record({ ruleset: fc.constantFrom(...RULESET_IDS) });

  it("never does more damage through more defense", () => {
    fc.assert(
      fc.property(anyHit, anyTarget, anyArmor, fc.nat(5), anyRules, (hit, target, extra, pd, rules) => {
        const before = resolveDamage(hit, target, rules);
        const after = resolveDamage(
          hit,
          { ...target, pd: target.pd + pd, armor: [...target.armor, extra] },
          rules,
        );
        expect(after.body).toBeLessThanOrEqual(before.body);
        expect(after.stun).toBeLessThanOrEqual(before.stun);
      }),
    );
  });

  it("gives whole figures, with STUN at least BODY, as plain data", () => {
    fc.assert(
      fc.property(anyHit, anyTarget, anyRules, (hit, target, rules) => {
        const result = resolveDamage(hit, target, rules);
        expect([result.body % 1, result.stun % 1]).toEqual([0, 0]);
        expect(result.stun).toBeGreaterThanOrEqual(result.body);
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      }),
    );
  });
});
