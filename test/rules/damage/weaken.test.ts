import fc from "fast-check";
import { expect, it } from "vitest";
import { areaMeters } from "../../../src/rules/damage/points.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets.ts";
import { hit, strike, taken, wearing } from "./hits.ts";

const bare = (physical = 0) => wearing({ Ward: { negation: { physical, energy: 0 } } }, { pd: 0, ed: 2 });

it.each([
  ["2½d6", [1, 6, 1], 6, 1 + 1],
  ["3d6-1", [1, 6, 1], 6, 1 + 0],
  ["2d6-1", [3, 1], 2, 3],
  ["2d6-1", [3, 2], 2, 3 + 1],
])("a Killing explosion of %s showing %j does at %i m %i BODY", (dice, faces, distance, body) => {
  expect(hit(strike("killing", dice, faces, { explosion: true }, { distance }), bare()).body).toBe(body);
});

it("Negation leaves no pip of a d6-1 that showed nothing", () => {
  expect(hit(strike("killing", "2d6-1", [3, 1]), bare(1), { ruleset: "6e" }).body).toBe(3);
});

it("losing classes never raises damage", () => {
  const blow = fc.record({
    ruleset: fc.constantFrom(...RULESET_IDS),
    kind: fc.constantFrom("normal", "killing"),
    against: fc.constantFrom("physical", "mental"),
    whole: fc.integer({ min: 1, max: 3 }),
    ending: fc.constantFrom("d6", "d6+1", "½d6", "d6-1"),
    faces: fc.array(fc.constantFrom(1, 1, 2, 4, 6, 6), { minLength: 4, maxLength: 4 }),
    distance: fc.nat(14),
    levels: fc.nat(6),
  });
  fc.assert(
    fc.property(blow, ({ ruleset, kind, against, whole, ending, faces, distance, levels }) => {
      const stunAt = (distance, levels) => {
        const target = wearing({ Ward: { negation: { [against]: levels } } }, { pd: 0 });
        const bomb = strike(kind, `${whole}${ending}`, faces, { against, explosion: true }, { distance });
        return hit(bomb, target, { ruleset }).stun;
      };
      const stun = stunAt(distance, levels);
      expect(stunAt(distance + 2, levels)).toBeLessThanOrEqual(stun);
      expect(stunAt(distance, levels + 1)).toBeLessThanOrEqual(stun);
    }),
    { numRuns: 500 },
  );
});

it.each(["gritty", "5e"])("under %s a larger explosion falls off more slowly", (ruleset) => {
  const bomb = (count, fields, distance) =>
    strike(
      "normal",
      `${count}d6`,
      Array(count).fill(4),
      { against: "energy", explosion: true, ...fields },
      { distance },
    );
  const stuns = (count, fields) =>
    [8, 16, 24].map((distance) => taken(bomb(count, fields, distance), bare(), { ruleset })[1]);
  expect(stuns(8, { falloff: 4 })).toEqual([22, 14, 6]);
  expect(stuns(8, { areaSize: 32 })).toEqual([22, 14, 6]);
  expect(stuns(12, { falloff: 4 })).toEqual([38, 30, 22]);
  expect(areaMeters(bomb(8, { falloff: 4 }).weapon, "radius")).toBe(32);
  expect(stuns(8, {})).toEqual([14, 0, 0]);
  expect(stuns(12, {})).toEqual([30, 14, 0]);
  expect(stuns(12, { areaSize: 16 })).toEqual([30, 14, 0]);
});
