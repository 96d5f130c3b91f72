import { describe, expect, it } from "vitest";
import { extraDice, withExtraDice } from "../../../src/rules/damage/extra-dice.ts";
import { chancesAgainst, meanOf } from "../../../src/rules/damage/odds/chances.ts";
import { damageSpreads } from "../../../src/rules/damage/odds/spreads.ts";
import { resolveHit } from "../../../src/rules/damage/resolve-hit.ts";
import { applyChange } from "../../../src/rules/ledger.ts";
import { range, sum } from "../../../src/rules/numbers.ts";
import { statusesOf } from "../../../src/rules/statuses.ts";
import { vehicle } from "../actors.ts";
import { rules, strike, wearing } from "./hits.ts";

/** Resolves and applies every way that all the dice can fall. */
function bruteForce(blow, target, options, aim) {
  const needed = extraDice(blow, target, options, aim);
  const ways = 6 ** needed.count;
  const found = { body: {}, stun: {}, stunned: 0, knockedOut: 0, dead: 0 };
  for (let way = 0; way < ways; way++) {
    const faces = range(0, needed.count - 1).map((nth) => (Math.floor(way / 6 ** nth) % 6) + 1);
    const outcome = resolveHit(withExtraDice(blow, needed, faces), target, options);
    for (const pool of ["body", "stun"])
      found[pool][outcome[pool]] = (found[pool][outcome[pool]] ?? 0) + 1 / ways;
    const statusesAfter = (change) => statusesOf(applyChange(target, { id: "hit" }, change), options.ruleset);
    const knockedOut = statusesAfter({ stun: outcome.change.stun }).includes("knockedOut");
    found.stunned += outcome.stunned / ways;
    found.knockedOut += knockedOut / ways;
    found.dead += statusesAfter(outcome.change).some((status) => /dead|wrecked/.test(status)) / ways;
  }
  return found;
}

const frail = (armor) => wearing(armor, { con: 6, body: 3, stun: 12 });
const vest = { rpd: 3, locations: [9, 10, 11, 12, 13] };

describe("exact odds", () => {
  it.each([
    ["Normal dice with a half", strike("normal", "3½d6", []), frail(), {}],
    [
      "a rolled multiplier",
      strike("killing", "2d6-1", []),
      frail({ Mail: { rpd: 2 } }),
      { ruleset: "6e", multiplier: "rolled" },
    ],
    [
      "hit locations",
      strike("killing", "1d6+1", []),
      frail({ vest }),
      { ruleset: "gritty", multiplier: "locations" },
    ],
    ["a special shot", strike("normal", "2d6", []), frail({ vest }), { multiplier: "locations" }, "highShot"],
    [
      "an activation roll",
      strike("killing", "1d6", [], { armorPiercing: 1 }),
      frail({ Shield: { rpd: 5, activation: 11 } }),
      {},
    ],
    ["Penetrating", strike("killing", "2½d6", [], { penetrating: 1 }), frail({ Plate: { rpd: 12 } }), {}],
    [
      "Reduced Penetration",
      strike("killing", "3d6+1", [], { reducedPenetration: true }),
      frail({ Mail: { rpd: 4 } }),
      {},
    ],
    [
      "Negation that covers a part",
      strike("killing", "1d6", []),
      frail({ Ward: { ...vest, negation: { physical: 1 } } }),
      {},
    ],
    [
      "Negation that wears down a d6-1",
      strike("killing", "2d6-1", []),
      frail({ Ward: { negation: { physical: 1 } } }),
      {},
    ],
    [
      "Standard Effect",
      strike("killing", "2d6", [], { standardEffect: true }),
      frail(),
      { multiplier: "rolled" },
    ],
    ["a vehicle", strike("killing", "3d6", []), vehicle({ structurePoints: 2 }), {}],
  ])("equal brute force for %s", (_, blow, target, options, aim) => {
    const expected = bruteForce(blow, target, rules(options), aim);
    const spreads = damageSpreads(blow, target, rules(options), aim);
    for (const pool of ["body", "stun"]) {
      expect(sum(spreads[pool])).toBeCloseTo(1, 9);
      spreads[pool].forEach((chance, amount) => expect(chance).toBeCloseTo(expected[pool][amount] ?? 0, 9));
    }
    expect(chancesAgainst(spreads, target)).toEqual({
      hit: 1,
      stun: expect.closeTo(expected.stunned, 9),
      knockOut: expect.closeTo(expected.knockedOut, 9),
      kill: expect.closeTo(expected.dead, 9),
    });
  });

  it("give 20d6 an average of 70 STUN and 20 BODY", () => {
    const { body, stun } = damageSpreads(strike("normal", "20d6", []), null, rules());
    expect([meanOf(stun), meanOf(body)]).toEqual([expect.closeTo(70, 9), expect.closeTo(20, 9)]);
  });

  it("add up the hits of a burst", () => {
    // One die does 1 to 6 STUN: it Stuns on 5 or 6, and it takes two dice, showing 7 or more, to knock out.
    const target = wearing({}, { pd: 0, con: 4, stun: 7 });
    const chances = chancesAgainst(
      damageSpreads(strike("normal", "1d6", []), target, rules()),
      target,
      [0.5, 0.25, 0.25],
    );
    expect(chances.hit).toBe(0.5);
    expect(chances.stun).toBeCloseTo(0.25 * (1 / 3) + 0.25 * (5 / 9));
    expect(chances.knockOut).toBeCloseTo(0.25 * (21 / 36));
  });

  it("weigh the activation roll of each piece of a suit only where it is hit", () => {
    const suit = Object.fromEntries(
      range(3, 18).map((roll) => [roll, { rpd: 6, activation: 10, locations: [roll] }]),
    );
    const { body } = damageSpreads(strike("killing", "1d6", []), wearing(suit), rules());
    expect(body[0]).toBeCloseTo(0.5, 9);
  });

  it("are declined when there are too many outcomes", () => {
    const shields = Object.fromEntries(range(1, 40).map((nth) => [nth, { rpd: nth, activation: 11 }]));
    expect(damageSpreads(strike("normal", "1000d6", []), null, rules())).toBeNull();
    expect(damageSpreads(strike("normal", "2d6", []), wearing(shields), rules())).toBeNull();
  });
});
