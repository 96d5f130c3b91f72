import { describe, expect, test } from "vitest";
import { aimAt } from "../../../../src/rules/combat/acting/aim.ts";
import { resolveAttackRoll } from "../../../../src/rules/combat/acting/attack-roll.ts";
import { defenseOf } from "../../../../src/rules/combat/acting/defense.ts";
import { levelsOf, reassign } from "../../../../src/rules/combat/acting/levels.ts";
import { planAttack } from "../../../../src/rules/combat/acting/plan.ts";
import { rangeModifier } from "../../../../src/rules/combat/acting/range.ts";
import {
  chanceOf,
  characteristicRoll,
  skillRoll,
  woundPenalty,
} from "../../../../src/rules/combat/acting/rolls.ts";
import { newCondition } from "../../../../src/rules/data/condition.ts";
import { newSkill } from "../../../../src/rules/data/skill.ts";
import { vehicle } from "../../actors.ts";
import { blade, FIFTH, fighter, gun, levels, SIXTH, suffering } from "./fighters.ts";

const { ruleset } = FIFTH;

describe("OCV 5", () => {
  test.each([
    [{ maneuver: "offensiveStrike" }, null, 3],
    [{ maneuver: "moveThrough", velocity: 30 }, null, 2],
    [{ maneuver: "sweep", attacks: 3 }, blade(), 1],
    [{ maneuver: "defensiveStrike", attacks: 2 }, null, 4],
    [{ maneuver: "blazingAway", attacks: 6 }, gun(), 5],
    [{ maneuver: "pullAPunch", damageClasses: 8 }, null, 3],
    [{ aim: "head" }, gun(), -3],
    [{ aim: "head" }, gun({ area: "radius", areaSize: 4 }), 5],
    [{ aim: "highShot", set: true, ocv: 2 }, gun({ ocv: 1 }), 7],
    [{ set: true }, blade(), 5],
    [{ hexesSwept: 3 }, gun({ autofire: 5 }), 2],
    [{ airborne: true }, gun({ size: "medium" }), 4],
    [{ airborne: true }, gun(), 5],
  ] as const)("with %o", (choices, weapon, ocv) => {
    expect(planAttack(fighter(), weapon, choices, FIFTH).ocv).toBe(ocv);
  });

  test("blind is 3 hand to hand and 0 at range", () => {
    expect(planAttack(suffering("blind"), null, {}, FIFTH).ocv).toBe(3);
    expect(planAttack(suffering("blind"), gun(), {}, FIFTH).ocv).toBe(0);
  });

  test("gives way to ECV for a mental attack, and is lent to a vehicle by its gunner", () => {
    expect(planAttack(fighter({ ego: 21 }), gun({ kind: "normal", against: "mental" }), {}, FIFTH).ocv).toBe(
      7,
    );
    expect(planAttack(vehicle(), gun(), {}, { ...FIFTH, operator: fighter() }).ocv).toBe(5);
  });
});

test.each([
  [{ airborne: true }, gun({ size: "large" }), "LargeInAir"],
  [{ maneuver: "moveBy" }, gun(), "WrongWeapon"],
  [{ maneuver: "rapidFire" }, null, "NeedsWeapon"],
  [{ maneuver: "dodge" }, null, "NoAttack"],
  [{ maneuver: "trip" }, null, "there is no"],
])("%o is refused in 5e", (choices, weapon, reason) => {
  expect(() => planAttack(fighter(), weapon, choices, FIFTH)).toThrow(reason);
});

describe("Combat Skill Levels", () => {
  test("count only for the attacks that they cover", () => {
    const skills = [
      levels(2, {}, { scope: "ranged" }),
      levels(1, {}, { scope: "named", attacks: ["move by", " GUN"] }),
    ];
    const ocv = (weapon, choices = {}) => planAttack(fighter({}, { skills }), weapon, choices, FIFTH).ocv;
    expect([ocv(gun()), ocv(null), ocv(null, { maneuver: "moveBy" })]).toEqual([8, 5, 4]);
  });

  test("in DCV count against their own kind of attack", () => {
    const target = fighter({}, { skills: [levels(3, { dcv: 2 }, { scope: "handToHand" })] });
    expect(defenseOf(target, {}, ruleset).dcv).toBe(7);
    expect(defenseOf(target, { ranged: true }, ruleset).dcv).toBe(5);
  });

  test("move one at a time or all at once, and never exceed what was bought", () => {
    expect(reassign(levels(3).system, "dcv", false)).toEqual({ ocv: 2, dcv: 1, damage: 0 });
    expect(reassign(levels(3, { dcv: 1 }).system, "damage", true)).toEqual({ ocv: 0, dcv: 0, damage: 3 });
    expect(levelsOf(levels(2, { dcv: 5, damage: 2 }).system)).toEqual({ ocv: 0, dcv: 2, damage: 0 });
    expect(reassign(levels(2, {}, { ocvOnly: true }).system, "dcv", true)).toEqual({
      ocv: 2,
      dcv: 0,
      damage: 0,
    });
  });
});

describe("DCV 5", () => {
  const dodging = newCondition("stance", { subject: "dodge", amount: 3 });

  test.each([
    ["dodging", [dodging], 8],
    ["Stunned", ["stunned"], 3],
    ["Stunned and prone, halved once", ["stunned", "prone"], 3],
    ["dodging while prone, halved last", [dodging, "prone"], 4],
    ["Entangled", ["entangled"], 0],
    ["awed by 20", [newCondition("awed", { amount: 20 })], 3],
    ["awed by 30", [newCondition("awed", { amount: 30 })], 0],
    ["recovering", [newCondition("stance", { subject: "recovery", extra: 1 })], 3],
    [
      "below 0 gains nothing by halving",
      [newCondition("stance", { subject: "haymaker", amount: -9 }), "prone"],
      -4,
    ],
  ] as const)("%s", (_, conditions, dcv) => {
    expect(defenseOf(suffering(...conditions), {}, ruleset).dcv).toBe(dcv);
  });

  test("Knocked Out is 0, in mind too, and doubles STUN", () => {
    const out = fighter({}, {}, { stun: { value: 0 } });
    expect(defenseOf(out, {}, ruleset)).toMatchObject({ dcv: 0, doublesStun: true });
    expect(defenseOf(out, { mental: true }, ruleset).dcv).toBe(0);
  });

  test("surprise doubles STUN only out of combat", () => {
    expect(defenseOf(fighter(), { surprise: "inCombat" }, ruleset)).toMatchObject({
      dcv: 3,
      doublesStun: false,
    });
    expect(defenseOf(suffering("surprised"), { inCombat: false }, ruleset)).toMatchObject({
      dcv: 3,
      doublesStun: true,
      halvesAim: true,
    });
  });

  test("a vehicle has 3", () => {
    expect(defenseOf(vehicle(), {}, ruleset).dcv).toBe(3);
  });
});

describe("aiming", () => {
  test.each([
    [0, 0],
    [8, 0],
    [8.4, 0],
    [10, -2],
    [16, -2],
    [18, -4],
    [256, -10],
    [258, -12],
  ])("%d m is %i", (meters, modifier) => {
    expect(rangeModifier(meters, FIFTH.ruleset)).toBe(modifier);
    expect(rangeModifier(meters, SIXTH.ruleset)).toBe(modifier);
  });

  test("Brace cancels range and nothing else", () => {
    const plan = planAttack(fighter(), gun(), { brace: true }, FIFTH);
    expect([4, 30].map((meters) => aimAt(plan, fighter(), meters, ruleset).ocv)).toEqual([5, 3]);
  });

  test("a Stunned target halves the -5 for the arms to -2", () => {
    const plan = planAttack(fighter(), gun(), { aim: "arms" }, FIFTH);
    expect(aimAt(plan, suffering("stunned"), null, ruleset).ocv).toBe(3);
  });

  test("a point is DCV 3, or 0 when adjacent", () => {
    const plan = planAttack(fighter(), gun(), {}, FIFTH);
    expect([2, 4].map((meters) => aimAt(plan, null, meters, ruleset).defense.dcv)).toEqual([0, 3]);
  });
});

describe("rolls", () => {
  test("an attack hits on 11 + OCV - DCV", () => {
    expect(resolveAttackRoll(9, { ocv: 7, dcv: 6 })).toEqual({
      needed: 12,
      hit: true,
      margin: 3,
      hits: 1,
      bestDcv: 9,
    });
    expect(resolveAttackRoll(13, { ocv: 7, dcv: 6 })).toMatchObject({ hit: false, hits: 0 });
  });

  test("a 3 always hits and an 18 always misses", () => {
    const chanceToHit = (odds) => chanceOf((total) => resolveAttackRoll(total, odds).hit);
    expect(chanceToHit({ ocv: 0, dcv: 30 })).toBe(1 / 216);
    expect(chanceToHit({ ocv: 30, dcv: 0 })).toBe(215 / 216);
    expect(chanceToHit({ ocv: 5, dcv: 5 })).toBe(135 / 216);
    expect(chanceToHit({ ocv: 9, dcv: 0, onlyThree: true })).toBe(1 / 216);
  });

  test("Autofire scores a hit for each 2 of margin, up to its shots", () => {
    expect([11, 10, 9, 3].map((roll) => resolveAttackRoll(roll, { ocv: 5, dcv: 5, shots: 3 }).hits)).toEqual([
      1, 1, 2, 3,
    ]);
  });

  test("a characteristic roll is 9 + a fifth, and a skill adds its levels", () => {
    expect([10, 12, 13, 18].map(characteristicRoll)).toEqual([11, 11, 12, 13]);
    expect(skillRoll(fighter(), newSkill({ characteristic: "dex", levels: 2 }))).toBe(14);
    expect(skillRoll(fighter(), newSkill({ baseRoll: 8 }))).toBe(8);
  });

  test("Paramedics takes -1 for each 2 BODY below 0", () => {
    expect([0, -1, -2, -5].map((value) => woundPenalty(fighter({}, {}, { body: { value } })))).toEqual([
      0, 0, -1, -2,
    ]);
  });
});
