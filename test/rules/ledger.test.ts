import fc from "fast-check";
import { expect, it } from "vitest";
import { newCondition } from "../../src/rules/data/condition.ts";
import { applyChange, preview, receiptFor, undoChange } from "../../src/rules/ledger.ts";
import { poolsOf } from "../../src/rules/pools.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { statusesOf } from "../../src/rules/statuses.ts";
import { character, vehicle } from "./actors.ts";

const hit = (id) => ({ id, kind: "hit", label: "" });
const hero = (stun) => character({ stun: 40 }, { stun: { value: stun } });
const stunOf = (actor) => poolsOf(actor).stun.value;

it("undoes a knockout to exactly where it began", () => {
  const out = applyChange(hero(12), hit("a"), { stun: -30, add: [newCondition("stunned")] });
  expect(stunOf(out)).toBe(-18);
  const back = undoChange(out, "a");
  expect([stunOf(back), statusesOf(back, RULESETS["5e"])]).toEqual([12, []]);
});

it("applies and undoes an operation once, however often it is asked", () => {
  const once = applyChange(hero(40), hit("a"), { stun: -12 });
  expect(applyChange(once, hit("a"), { stun: -12 })).toBe(once);
  const undone = undoChange(once, "a");
  expect(undoChange(undone, "a")).toBe(undone);
  expect(stunOf(applyChange(undone, hit("a"), { stun: -12 }))).toBe(28);
});

it("keeps later healing when a hit is undone, up to the maximum", () => {
  const healed = preview(applyChange(hero(20), hit("a"), { stun: -10 }), { stun: 8 });
  expect(stunOf(undoChange(healed, "a"))).toBe(28);
  expect(stunOf(undoChange(preview(healed, { stun: 20 }), "a"))).toBe(40);
});

it("keeps the last 100 receipts", () => {
  let actor = hero(40);
  for (let count = 0; count <= 100; count += 1) actor = applyChange(actor, hit(`h${count}`), { stun: -1 });
  expect([actor.system.receipts.length, receiptFor(actor, "h0")]).toEqual([100, undefined]);
  expect(undoChange(actor, "h0")).toBe(actor);
});

it("lets the stabilized bleed again when they lose BODY", () => {
  const stable = character({}, { body: { value: -2 }, conditions: [newCondition("stabilized")] });
  expect(statusesOf(preview(stable, { body: -1 }), RULESETS["5e"])).toEqual(["dying"]);
});

it("takes a car's Structure at each third of its BODY, and stops at 0", () => {
  const after = (body) => poolsOf(preview(vehicle(), { body, stun: -10 }));
  expect([-4, -5, -10, -14, -15].map((body) => after(body).structure.value)).toEqual([3, 2, 1, 1, 0]);
  expect(after(-99)).toMatchObject({ body: { value: 0 }, stun: { value: 0, max: 0 } });
});

it("changes Structure by exactly the points asked, whatever the BODY", () => {
  const small = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(
      small,
      fc.integer({ min: 1, max: 60 }),
      fc.nat(60),
      fc.integer({ min: -4, max: 4 }),
      (structurePoints, most, value, structure) => {
        const car = vehicle({
          structurePoints,
          characteristics: { body: most, pd: null, ed: null, dcv: null },
          body: { value },
        });
        const expected = Math.max(0, Math.min(structurePoints, poolsOf(car).structure.value + structure));
        expect(poolsOf(preview(car, { structure })).structure.value).toBe(expected);
      },
    ),
  );
});

it("apply then undo restores the actor", () => {
  const amount = fc.integer({ min: -60, max: 60 });
  const condition = fc.oneof(
    fc.constantFrom("stunned", "prone", "stabilized").map((kind) => newCondition(kind)),
    fc
      .tuple(fc.constantFrom("stun", "body", "end", "dex"), fc.integer({ min: -9, max: 9 }))
      .map(([characteristic, points]) =>
        newCondition("adjusted", { id: characteristic, characteristic, amount: points }),
      ),
  );
  const change = fc.record({
    body: amount,
    stun: amount,
    end: amount,
    used: fc.record({ shots: fc.integer({ min: -3, max: 3 }) }),
    add: fc.uniqueArray(condition, { selector: ({ id }) => id }),
    remove: fc.subarray(["stunned", "prone", "stun"]),
  });
  const state = (actor) => [
    poolsOf(actor),
    actor.system.used.shots,
    actor.system.conditions.toSorted((a, b) => a.id.localeCompare(b.id)),
  ];
  fc.assert(
    fc.property(fc.constantFrom(character(), vehicle()), change, change, (fresh, earlier, next) => {
      const before = preview(fresh, earlier);
      expect(state(undoChange(applyChange(before, hit("a"), next), "a"))).toEqual(state(before));
    }),
    { numRuns: 1000 },
  );
});

it("never brings back a condition whose hit was undone", () => {
  const stunned = applyChange(hero(40), hit("a"), { add: [newCondition("stunned", { id: "a-stunned" })] });
  const cleared = applyChange(stunned, hit("phase"), { remove: ["a-stunned"] });
  expect(undoChange(cleared, "phase").system.conditions).toHaveLength(1);
  expect(undoChange(undoChange(cleared, "a"), "phase").system.conditions).toEqual([]);
});

it("leaves a later stance alone when an earlier action is undone", () => {
  const stance = (subject) => ({ add: [newCondition("stance", { subject })] });
  const dodging = applyChange(applyChange(hero(40), hit("a"), stance("haymaker")), hit("b"), stance("dodge"));
  expect(undoChange(dodging, "a").system.conditions).toMatchObject([{ subject: "dodge" }]);
});

it("leaves no wound when a hit is undone and then the Recovery that healed it", () => {
  const healed = applyChange(applyChange(hero(40), hit("a"), { stun: -21 }), hit("recovery"), { stun: 4 });
  expect(stunOf(undoChange(undoChange(healed, "a"), "recovery"))).toBe(40);
});

it("undoing everything, in any order, restores the pools", () => {
  const amount = fc.integer({ min: -30, max: 30 });
  const change = fc.record({
    stun: amount,
    end: amount,
    used: fc.record({ shots: amount }),
    order: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
      const start = preview(hero(25), { end: -8, used: { shots: 3 } });
      const ids = changes.map((_change, index) => `h${index}`);
      const played = changes.reduce((actor, each, index) => applyChange(actor, hit(ids[index]), each), start);
      const shuffled = ids.toSorted((a, b) => changes[ids.indexOf(a)].order - changes[ids.indexOf(b)].order);
      const undone = shuffled.reduce(undoChange, played);
      expect([poolsOf(undone), undone.system.used]).toEqual([poolsOf(start), start.system.used]);
    }),
  );
});
