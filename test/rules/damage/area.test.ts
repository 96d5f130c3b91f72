import { describe, expect, it } from "vitest";
import { aimFor, areaAt, depthIn, depthOf, outlineOf, scatter } from "../../../src/rules/damage/area.ts";
import { activePoints, areaMeters, endCost } from "../../../src/rules/damage/points.ts";
import { armorProblem, weaponProblem } from "../../../src/rules/damage/problems.ts";
import { newArmor } from "../../../src/rules/data/armor.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";

const attacker = { x: 0, y: 0 };
const aimed = (fields) => areaAt(newWeapon({ areaSize: 10, ...fields }), attacker, { x: 0, y: 20 });
const depths = (area, points) => points.map(([x, y]) => depthIn(area, { x, y }));

describe("an area", () => {
  it("is a circle around the point, edge included", () => {
    expect(
      depths(aimed({ area: "radius" }), [
        [0, 20],
        [6, 28],
        [7, 28],
      ]),
    ).toEqual([0, 10, null]);
  });

  it("is a 60° cone or a 2 m line that runs away from the attacker", () => {
    expect(
      depths(aimed({ area: "cone" }), [
        [0, 20],
        [3, 26],
        [3, 24],
        [0, 19],
        [0, 31],
      ]),
    ).toEqual([0, 6.71, null, null, null]);
    expect(
      depths(aimed({ area: "line" }), [
        [0, 30],
        [1, 20],
        [1.5, 25],
        [0, 19],
      ]),
    ).toEqual([10, 1, null, null]);
  });

  it("leaves the attacker when it has no range", () => {
    expect(
      depths(aimed({ area: "cone", ranged: false }), [
        [0, 4],
        [0, 20],
      ]),
    ).toEqual([4, null]);
  });

  it.each(["radius", "cone", "line"])("has an outline whose corners belong to the %s", (area) => {
    const corners = outlineOf(aimed({ area }));
    expect(corners.length).toBeGreaterThan(3);
    expect(corners.filter((corner) => depthIn(aimed({ area }), corner) === null)).toEqual([]);
  });

  it("scatters 2 m for each point missed, up to half the range", () => {
    const point = { x: 20, y: 0 };
    expect(scatter(attacker, point, 3, 1)).toEqual({ x: 26, y: 0 });
    expect(scatter(attacker, point, 9, 4)).toEqual({ x: 10, y: expect.closeTo(0) });
  });

  it("takes its size from 40 Active Points when none is typed", () => {
    const blast = (fields) => newWeapon({ kind: "normal", dice: "8d6", ...fields });
    expect(["radius", "cone", "line"].map((area) => areaMeters(blast({ area }), area))).toEqual([8, 18, 32]);
    expect(areaMeters(blast({ explosion: true }), "radius")).toBe(16);
  });
});

it("prices attacks and their END", () => {
  const piercing = newWeapon({ dice: "2d6+1", armorPiercing: 1 });
  expect([activePoints(piercing, "5e"), activePoints(piercing, "6e")]).toEqual([52, 44]);
  expect(activePoints(newWeapon({ kind: "normal", dice: "8d6", area: "radius", areaSize: 8 }), "6e")).toBe(
    60,
  );
  expect([0, 3, 15, 16].map((points) => endCost(points))).toEqual([0, 1, 1, 2]);
});

describe("a combination that makes no sense", () => {
  it.each([
    ["MultiplierNeedsKilling", { kind: "normal", stunMultiplier: 1 }],
    ["NoDefenseToBeat", { kind: "aid", armorPiercing: 1 }],
    ["NeedsDamage", { kind: "flash", stunOnly: true }],
    ["NndPierces", { bypass: "nnd", penetrating: 1 }],
    ["StunOnlyDoesBody", { stunOnly: true, doesBody: true }],
    ["NoBodyToSplit", { stunOnly: true, reducedPenetration: true }],
    ["KnockbackBothWays", { doubleKnockback: true, noKnockback: true }],
    ["NoBodyToKnock", { against: "mental", doubleKnockback: true }],
    ["AutofireOfOne", { autofire: 1 }],
  ])("is named: %s", (key, fields) => {
    expect(weaponProblem(newWeapon(fields))).toEqual({ key: `BS.Problem.${key}` });
  });

  it("is named in armor too, and a new item has none", () => {
    expect(armorProblem(newArmor({ activation: 2 }))).toEqual({ key: "BS.Problem.Activation" });
    expect([weaponProblem(newWeapon()), armorProblem(newArmor())]).toEqual([undefined, undefined]);
  });
});

it("aims at the middle of a group, or starts a line at its nearest member", () => {
  const group = [
    { x: 10, y: 4 },
    { x: 4, y: 0 },
  ];
  expect(aimFor(newWeapon({ area: "radius" }), attacker, group)).toEqual({ x: 7, y: 2 });
  expect(aimFor(newWeapon({ area: "line" }), attacker, group)).toEqual({ x: 4, y: 0 });
});

it("catches a large figure by its nearest space", () => {
  expect(
    depthOf(aimed({ area: "radius" }), [
      { x: 11, y: 20 },
      { x: 9, y: 20 },
      { x: 7, y: 20 },
    ]),
  ).toBe(7);
});
