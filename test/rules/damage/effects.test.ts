import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { figureCharacteristics } from "../../../src/rules/characteristics.ts";
import { fade } from "../../../src/rules/damage/fade.ts";
import { preview } from "../../../src/rules/ledger.ts";
import { poolsOf } from "../../../src/rules/pools.ts";
import { RULESET_IDS, RULESETS } from "../../../src/rules/rulesets.ts";
import { statusesOf } from "../../../src/rules/statuses.ts";
import { hit, strike, taken, wearing } from "./hits.ts";

const valueOf = (actor, key) => figureCharacteristics(actor).values[key];
const at = (actor, now) => preview(actor, fade(actor, now));
const roll = (kind, faces, weapon, rest) => strike(kind, `${faces.length}d6`, faces, weapon, rest);

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  /** Each hit lands at world time 100 unless told otherwise. */
  const after = (target, blow, options) => preview(target, hit(blow, target, { ruleset, ...options }).change);
  const statuses = (actor) => statusesOf(actor, RULESETS[ruleset]);

  describe("a Drain", () => {
    it("costs character points after Power Defense, and 5 return each Turn", () => {
      const drained = after(
        wearing({ Ward: { power: 3 } }, { str: 20 }),
        roll("drain", [6, 5, 4], { affects: "str" }),
      );
      expect([111, 112, 124, 136].map((now) => valueOf(at(drained, now), "str"))).toEqual([8, 13, 18, 20]);
    });

    it("is divided by the characteristic's cost, and CV follows DEX", () => {
      const target = wearing({}, { dex: 18 });
      const blow = roll("drain", [6, 4], { affects: "dex" });
      expect(hit(blow, target, { ruleset }).figures.map(({ amount }) => amount)).toEqual([10, 3]);
      expect(valueOf(after(target, blow), "ocv")).toBe(5);
    });

    it("is halved on a defense", () => {
      const target = wearing({}, { pd: 10 });
      expect(valueOf(after(target, roll("drain", [6, 3], { affects: "pd" })), "pd")).toBe(6);
      const stun = poolsOf(after(target, roll("drain", [6, 3], { affects: "stun" }))).stun.value;
      expect(stun).toBe(ruleset === "6e" ? 36 : 31);
    });
  });

  it("keeps all Aid within the dice's maximum, and fades it", () => {
    const aid = roll("aid", [5, 4], { affects: "str" });
    const twice = after(after(wearing(), aid), aid, { id: "again" });
    expect([valueOf(twice, "str"), valueOf(at(twice, 124), "str")]).toEqual([10 + 12, 10]);
  });

  describe("Healing", () => {
    const hurt = wearing({}, {}, { body: { value: 2 }, stun: { value: 5 } });
    const pools = (actor) => [poolsOf(actor).body.value, poolsOf(actor).stun.value];

    it("restores Normal BODY and STUN, and within a day only a better roll's excess", () => {
      const once = after(hurt, roll("healing", [4, 3]));
      const better = roll("healing", [6, 5]);
      expect(pools(once)).toEqual([4, 12]);
      expect(pools(after(once, better, { id: "again" }))).toEqual([5, 16]);
      expect(pools(after(once, better, { id: "again", now: 100 + 86_400 }))).toEqual([7, 23]);
    });

    it("buys a pool back at its cost, up to the maximum", () => {
      const heal = (faces) => pools(after(hurt, roll("healing", faces, { affects: "body" })))[0];
      expect(heal([5, 4])).toBe(ruleset === "6e" ? 4 : 6);
      expect(heal([6, 6, 6, 6, 6, 6])).toBe(10);
    });

    it("gives back Drained points, and leaves the dead dead", () => {
      const drained = after(wearing(), roll("drain", [4, 4], { affects: "str" }));
      expect(valueOf(after(drained, roll("healing", [5], { affects: "str" }), { id: "heal" }), "str")).toBe(
        7,
      );
      expect(statuses(after(wearing({}, {}, { body: { value: -10 } }), roll("healing", [6])))).toEqual([
        "dead",
      ]);
    });
  });

  it("blinds for a Flash's BODY less the target's Flash Defense", () => {
    const flashed = after(wearing({ Visor: { flash: 2, locations: [4] } }), roll("flash", [2, 3, 4, 5, 5]));
    expect([statuses(at(flashed, 102)), statuses(at(flashed, 103))]).toEqual([["blind"], []]);
    expect(hit(strike("flash", "1½d6", [3, 5]), wearing(), { ruleset }).figures[0].amount).toBe(
      ruleset === "6e" ? 2 : 1,
    );
  });

  describe("an Entangle", () => {
    const held = after(wearing(), roll("entangle", [6, 3, 2]));
    const grip = (actor) =>
      actor.system.conditions.map(({ amount, extra }) => ({ body: amount, defense: extra }));

    it("has the BODY rolled and a DEF for each die, and a second adds 1", () => {
      expect(grip(held)).toEqual([{ body: 4, defense: 3 }]);
      expect(grip(after(held, roll("entangle", [1, 1, 2, 2]), { id: "again" }))).toEqual([
        { body: 5, defense: 4 },
      ]);
    });

    it("is worn down by its victim, who takes no harm", () => {
      const struggle = roll("normal", [6, 5, 4, 3], {}, { breakOut: true });
      const worn = after(held, struggle);
      expect(grip(worn)).toEqual([{ body: 2, defense: 3 }]);
      expect([statuses(after(worn, struggle)), poolsOf(worn).stun.value]).toEqual([[], 40]);
    });

    it("takes outside damage first, unless the attack goes around it", () => {
      const blast = roll("normal", [6, 6, 6, 6, 6, 1]);
      expect(taken(blast, held, { ruleset })).toEqual([10 - 7 - 3, 31 - 7 - 3]);
      expect(statuses(after(held, blast))).toEqual(["stunned"]);
      expect(taken(blast, held, { ruleset, overruled: ["entangle"] })).toEqual([7, 28]);
      expect(statuses(after(held, roll("normal", [6], { against: "mental" })))).toEqual(["entangled"]);
    });
  });

  it("sets a Presence Attack against the higher of PRE and EGO", () => {
    const result = (faces) => hit(roll("presence", faces), wearing({}, { pre: 10, ego: 14 }), { ruleset });
    const verdict = (faces) => result(faces).steps.at(-1).label.key.split(".").at(-1);
    expect(
      [
        [6, 6, 1],
        [6, 6, 2],
        [6, 6, 6, 6],
      ].map(verdict),
    ).toEqual(["Unmoved", "impressed", "hesitant"]);
    expect(result([6, 6, 6, 6]).change.add).toMatchObject([{ kind: "awed", amount: 10 }]);
  });
});

it("fades the same in one span as in many, and is harmless to repeat", () => {
  const target = wearing({}, { str: 40 });
  const drained = preview(target, hit(roll("drain", [6, 6, 6, 5], { affects: "str" }), target).change);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 100, max: 180 }), { minLength: 1 }), (times) => {
      const last = Math.max(...times);
      const stepped = times.reduce(at, drained);
      expect(stepped).toEqual(at(drained, last));
      expect(fade(stepped, last)).toEqual({ add: [], remove: [] });
    }),
  );
});
