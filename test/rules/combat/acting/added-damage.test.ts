import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maneuversOf, suits } from "../../../../src/rules/combat/acting/maneuvers.ts";
import { totalOf } from "../../../../src/rules/combat/acting/modifiers.ts";
import { planAttack } from "../../../../src/rules/combat/acting/plan.ts";
import { blade, FIFTH, fighter, gun, levels, SIXTH } from "./fighters.ts";

type Weapon = ReturnType<typeof gun> | null;

function dice(str: number, weapon: Weapon, choices = {}, rules = FIFTH, skills: unknown[] = []) {
  return planAttack(fighter({ str }, { skills }), weapon, choices, rules).weapon.dice;
}

const extraClasses = (count: number) => levels(count, {}, { kind: "damageClasses", scope: "handToHand" });

describe("STR", () => {
  test.each([
    [15, "3d6"],
    [12, "2d6"],
    [13, "2½d6"],
    [0, "0d6"],
  ])("%i punches for %s", (str, expected) => {
    expect(dice(str, null)).toBe(expected);
  });

  test("adds a Damage Class for each 5 to a blade, and nothing to a gun or a Drain", () => {
    expect(dice(14, blade())).toBe("1½d6");
    expect(dice(30, gun({ dice: "2d6-1" }))).toBe("2d6-1");
    expect(dice(30, blade({ kind: "drain" }))).toBe("1d6");
  });

  test("can be held back or Pushed, by 10 at most", () => {
    expect(dice(30, null, { strength: 10 })).toBe("2d6");
    expect(dice(15, null, { push: 25 })).toBe("5d6");
  });

  test.each([
    [6, "1", 3],
    [7, "½d6", 4],
    [12, "1d6", 5],
    [16, "1d6", 5],
    [17, "1d6+1", 5],
  ])("%i with a STR Minimum of 12 does %s at OCV %i", (str, expected, ocv) => {
    const plan = planAttack(fighter({ str }), blade({ strMinimum: 12 }), {}, FIFTH);
    expect([plan.weapon.dice, plan.ocv]).toEqual([expected, ocv]);
  });

  test("pays for the attack's advantages", () => {
    expect(dice(15, blade({ dice: "3d6", armorPiercing: 1 }))).toBe("3½d6");
  });
});

describe("the doubling cap", () => {
  test("holds in 5e and not in 6e", () => {
    expect(dice(45, blade())).toBe("2d6");
    expect(dice(45, blade(), {}, SIXTH)).toBe("4d6");
  });

  test("binds a real club, but not a Hand-to-Hand Attack", () => {
    expect(dice(40, blade({ kind: "normal", dice: "2d6", strMinimum: 5 }))).toBe("4d6");
    expect(dice(40, blade({ kind: "normal", dice: "2d6" }))).toBe("10d6");
  });

  test("spares velocity on Normal damage only", () => {
    expect(dice(20, null, { maneuver: "moveThrough", velocity: 180 })).toBe("34d6");
    expect(dice(10, blade(), { maneuver: "moveThrough", velocity: 180 })).toBe("2d6");
  });
});

describe("maneuvers", () => {
  test.each([
    ["haymaker", "8d6"],
    ["moveBy", "4d6"],
    ["moveThrough", "7d6"],
    ["martialStrike", "6d6"],
    ["offensiveStrike", "8d6"],
    ["martialThrow", "6d6"],
    ["killingStrike", "1d6+1"],
    ["nerveStrike", "2d6"],
    ["martialDisarm", "6d6"],
    ["grabBy", "6d6"],
  ])("%s with STR 20 at 20 m is %s", (maneuver, expected) => {
    expect(dice(20, null, { maneuver, velocity: 20 })).toBe(expected);
  });

  test("a Move By with STR 15 uses STR 8", () => {
    expect(dice(15, null, { maneuver: "moveBy", velocity: 10 })).toBe("2½d6");
  });

  test("a Move By halves a Hand-to-Hand Attack, but not a club", () => {
    const passing = { maneuver: "moveBy", velocity: 20 };
    expect(dice(20, blade({ kind: "normal", dice: "14d6" }), passing)).toBe("11d6");
    expect(dice(20, blade({ kind: "normal", dice: "4d6", strMinimum: 10 }), passing)).toBe("7d6");
  });

  test("velocity defaults to Running", () => {
    expect(dice(10, null, { maneuver: "moveThrough" })).toBe("4d6");
  });

  test("5e halves a maneuver's Damage Classes on Killing damage", () => {
    expect(dice(0, gun({ dice: "3d6" }), { maneuver: "haymaker" })).toBe("3½d6");
    expect(dice(0, gun({ dice: "3d6" }), { maneuver: "haymaker" }, SIXTH)).toBe("4d6+1");
  });

  test.each([
    ["martialStrike", "27d6"],
    ["killingStrike", "4½d6"],
    ["nerveStrike", "7½d6"],
    ["strike", "14d6"],
  ])("%s with STR 70 and 11 Extra DCs is %s", (maneuver, expected) => {
    expect(dice(70, null, { maneuver }, FIFTH, [extraClasses(11)])).toBe(expected);
  });

  test("a 6e Killing Strike takes all of STR and the Extra DCs", () => {
    expect(dice(50, null, { maneuver: "killingStrike" }, SIXTH, [extraClasses(22)])).toBe("11d6+1");
  });

  test("Club Weapon turns Killing Damage Classes into Normal dice", () => {
    const { weapon } = planAttack(fighter(), blade(), { maneuver: "clubWeapon" }, FIFTH);
    expect(weapon).toMatchObject({ kind: "normal", dice: "5d6" });
  });
});

describe("levels and powers", () => {
  const blast = gun({ kind: "normal", dice: "4d6", advantages: 0.5, end: 3 });

  test("two levels make a Damage Class, which pays for advantages only in 6e", () => {
    expect(dice(10, blast, {}, FIFTH, [levels(3, { damage: 3 })])).toBe("5d6");
    expect(dice(10, blast, {}, SIXTH, [levels(3, { damage: 3 })])).toBe("4½d6");
    expect(dice(10, blast, { maneuver: "haymaker" }, SIXTH)).toBe("6½d6");
  });

  test("Weapon Master adds to its own weapon, with any maneuver", () => {
    const master = [levels(9, {}, { kind: "damageClasses", scope: "named", attacks: ["Blade"] })];
    expect(dice(15, blade({ dice: "2d6" }), {}, SIXTH, master)).toBe("6d6");
    expect(dice(15, gun(), {}, SIXTH, master)).toBe("1d6");
  });

  test("a mental attack takes two Damage Classes for a die", () => {
    expect(dice(10, gun({ kind: "normal", against: "mental", dice: "4d6" }), { maneuver: "haymaker" })).toBe(
      "6d6",
    );
  });

  test("a power can be Pushed, and a gun cannot", () => {
    expect(dice(10, gun({ kind: "normal", dice: "8d6", end: 4 }), { push: 10 })).toBe("10d6");
    expect(dice(10, gun(), { push: 10 })).toBe("1d6");
  });

  test("more than 1,000 dice are refused", () => {
    expect(() => dice(10, null, { damageClasses: 2000 })).toThrow(/1000 dice/);
  });
});

test("every plan survives JSON, and its modifiers add up to its OCV", () => {
  const number = fc.oneof(fc.integer({ min: -30, max: 90 }), fc.constant(NaN));
  const choices = fc.record(
    { push: number, strength: number, velocity: number, attacks: number, ocv: number },
    { requiredKeys: [] },
  );
  const weapons = fc.constantFrom(null, gun({ autofire: 5 }), blade({ strMinimum: 13 }));
  fc.assert(
    fc.property(fc.constantFrom(FIFTH, SIXTH), weapons, choices, fc.nat(), (rules, weapon, chosen, index) => {
      const open = maneuversOf(fighter(), rules.ruleset).filter((one) => suits(one, weapon?.system ?? null));
      const plan = planAttack(
        fighter(),
        weapon,
        { ...chosen, maneuver: open[index % open.length].id },
        rules,
      );
      expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
      expect(totalOf(plan.modifiers)).toBe(plan.ocv);
    }),
  );
});
