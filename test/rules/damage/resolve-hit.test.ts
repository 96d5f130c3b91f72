import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { extraDice, withExtraDice } from "../../../src/rules/damage/extra-dice.ts";
import { ATTACK_KINDS } from "../../../src/rules/data/weapon.ts";
import { applyChange, preview, undoChange } from "../../../src/rules/ledger.ts";
import { poolsOf } from "../../../src/rules/pools.ts";
import { RULESET_IDS, RULESETS } from "../../../src/rules/rulesets.ts";
import { statusesOf } from "../../../src/rules/statuses.ts";
import { vehicle } from "../actors.ts";
import { hit, rules, strike, wearing } from "./hits.ts";

const kindsOf = ({ change }) => change.add.map(({ kind }) => kind);

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  it("Stuns only with more STUN than CON, and never an automaton", () => {
    const blow = (last) => strike("normal", "4d6", [5, 5, 5, last]);
    expect(hit(blow(1), wearing(), { ruleset }).stunned).toBe(false);
    expect(kindsOf(hit(blow(2), wearing(), { ruleset }))).toEqual(["stunned"]);
    expect(kindsOf(hit(blow(2), wearing(), { ruleset, overruled: ["stunned"] }))).toEqual([]);
    const robot = (automaton) => hit(blow(2), wearing({}, {}, { automaton }), { ruleset });
    expect(robot("cannotBeStunned")).toMatchObject({ body: 1, stun: 14, stunned: false });
    expect(robot("noStun")).toMatchObject({ body: 1, stun: 0, stunned: false });
  });

  it("takes BODY and Structure from a vehicle, and never STUN", () => {
    let car = vehicle({ structurePoints: 3, armor: 3 });
    const after = [
      [1, 2],
      [4, 5],
      [3, 3],
    ].map((faces) => {
      const outcome = hit(strike("killing", "2d6", faces, {}, { location: 4 }), car, {
        ruleset,
        multiplier: "locations",
      });
      car = preview(car, outcome.change);
      return [poolsOf(car).body.value, outcome.structure, outcome.stun, statusesOf(car, RULESETS[ruleset])];
    });
    expect(after).toEqual([
      [15, 0, 0, []],
      [11, 0, 0, []],
      [10, 1, 0, []],
    ]);
    for (const weapon of [{ stunOnly: true }, { against: "mental", doesBody: true }, { bypass: "nnd" }]) {
      expect(hit(strike("killing", "2d6", [6, 6], weapon), car, { ruleset }).body).toBe(0);
    }
  });

  describe("knockback", () => {
    const blow = (knockbackFaces, weapon) =>
      strike("normal", "6d6", [6, 6, 6, 6, 6, 6], weapon, { knockbackFaces });
    const braced = wearing({ Mass: { knockbackResistance: 4 } }, { pd: 40 });
    const thrown = (each, options) => hit(each, braced, { ruleset, knockback: "knockback", ...options });

    it("is BODY before defenses, less the dice and Knockback Resistance", () => {
      expect(thrown(blow([3, 4])).knockback).toEqual({ meters: 6, obstacleDice: 3, groundDice: 1 });
      expect(thrown(blow([3, 4], { doubleKnockback: true })).knockback.meters).toBe(30);
    });

    it("knocks down at 0, and does nothing below", () => {
      expect(thrown(blow([5, 5])).knockback.meters).toBe(0);
      expect(kindsOf(thrown(blow([5, 5])))).toEqual(["prone"]);
      expect(kindsOf(thrown(blow([5, 6])))).toEqual([]);
    });

    it("follows the setting, the attack and the GM", () => {
      expect(thrown(blow([3, 4]), { knockback: "knockdown" }).knockback.meters).toBe(0);
      expect(thrown(blow([3, 4]), { knockback: "none" }).knockback).toBeNull();
      expect(thrown(blow([3, 4]), { overruled: ["knockback"] }).knockback).toBeNull();
      expect(thrown(blow([3, 4], { stunOnly: true })).knockback).toBeNull();
      expect(thrown(blow([3, 4], { noKnockback: true })).knockback).toBeNull();
    });

    it("ignores the location's BODY multiplier", () => {
      const headShot = strike("killing", "2d6", [4, 4], {}, { location: 3, knockbackFaces: [1, 1, 1] });
      expect(thrown(headShot, { multiplier: "locations" }).knockback.meters).toBe(2 * (8 - 3 - 2));
    });
  });
});

it("takes the GM's own figures, and Stuns by them", () => {
  const outcome = hit(strike("normal", "1d6", [1]), wearing(), { typed: { body: 2, stun: 20 } });
  expect(outcome.change).toMatchObject({ body: -2, stun: -20, add: [{ id: "hit-stunned" }] });
});

describe("the dice that a strike needs", () => {
  const target = wearing({ Vest: { rpd: 4, locations: [10] }, Shield: { rpd: 2, activation: 11 } });
  const pistol = strike("killing", "1½d6", []);

  it("are dealt out in order, and asked for once", () => {
    const options = rules({ multiplier: "rolled", knockback: "knockback" });
    const needed = extraDice(pistol, target, options);
    expect(needed.count).toBe(2 + 1 + 3 + 3 + 3);
    const full = withExtraDice(pistol, needed, [6, 5, 4, 1, 2, 3, 4, 4, 4, 1, 1, 2]);
    expect(full).toMatchObject({
      faces: [6, 5],
      multiplierFace: 4,
      location: 6,
      activations: { Shield: 12 },
      knockbackFaces: [1, 1, 2],
    });
    expect(extraDice(full, target, options).count).toBe(0);
  });

  it("have no multiplier die with hit locations, unless the attack uses none", () => {
    const options = rules({ multiplier: "locations" });
    expect(extraDice(pistol, null, options)).toMatchObject({ multiplier: 0, location: { count: 3 } });
    expect(extraDice(strike("killing", "1d6", [], { area: "cone" }), null, options)).toMatchObject({
      multiplier: 1,
      location: null,
    });
  });

  it("have no coverage roll for an attack that armor cannot stop", () => {
    expect(extraDice(strike("normal", "2d6", [], { bypass: "nnd" }), target, rules()).location).toBeNull();
  });

  it("follow the aim", () => {
    const options = rules({ multiplier: "locations" });
    const aimed = (aim, faces) =>
      withExtraDice(pistol, extraDice(pistol, null, options, aim), [1, 1, ...faces]).location;
    expect([aimed("vitals", []), aimed("headShot", [2]), aimed("lowShot", [6, 6])]).toEqual([13, 5, 18]);
  });
});

it("gives plain data that an undo reverses, for any attack on any target", () => {
  const weapon = fc.record({
    against: fc.constantFrom("physical", "energy", "mental"),
    bypass: fc.constantFrom("none", "nnd", "avld"),
    affects: fc.constantFrom(null, "str", "body", "stun", "ocv"),
    explosion: fc.boolean(),
    penetrating: fc.nat(1),
  });
  const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 20, maxLength: 20 });
  const target = fc.constantFrom(
    wearing({ Vest: { rpd: 3, activation: 11 } }, {}, { body: { value: 4 } }),
    vehicle(),
  );
  fc.assert(
    fc.property(fc.constantFrom(...ATTACK_KINDS), weapon, faces, target, (kind, fields, rolled, actor) => {
      const options = { knockback: "knockback", multiplier: "locations" };
      const bare = strike(kind, "3½d6", [], fields, { distance: 2 });
      const outcome = hit(
        withExtraDice(bare, extraDice(bare, actor, rules(options)), rolled),
        actor,
        options,
      );
      expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
      const undone = undoChange(applyChange(actor, { id: "hit" }, outcome.change), "hit");
      expect([poolsOf(undone), undone.system.conditions]).toEqual([poolsOf(actor), []]);
    }),
  );
});
