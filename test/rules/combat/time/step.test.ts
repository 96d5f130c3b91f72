import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newArmor } from "../../../../src/rules/data/armor.ts";
import { newCondition } from "../../../../src/rules/data/condition.ts";
import { newPower } from "../../../../src/rules/data/power.ts";
import { range } from "../../../../src/rules/numbers.ts";
import { RULESETS } from "../../../../src/rules/rulesets.ts";
import { hero, Table } from "./table.ts";

const stunned = [newCondition("stunned")];
const pacer = () => hero({ spd: 12, dex: 30 });

/** The STUN after each of six Turns, for someone with no Phases. */
function stunByTurn(stun: number, ruleset = RULESETS["5e"]) {
  const table = new Table({ a: hero({ spd: 0, rec: 4 }, { stun: stun - 40 }) }, ruleset);
  table.step();
  return range(1, 6).map(() => (table.step(), table.figures("a").stun));
}

describe("Post-Segment 12", () => {
  it("gives a Recovery but leaves Stunned for the next Phase to clear", () => {
    const table = new Table({ a: hero(), b: pacer() });
    table.steps(2);
    table.hit("a", { stun: -30, add: stunned });
    expect(table.step()).toBe("1 b");
    expect([table.figures("a").stun, table.statuses("a")]).toEqual([18, ["stunned"]]);
    expect(table.steps(4).at(-1)).toBe("4 a unstun");
    expect([table.figures("a").stun, table.statuses("a")]).toEqual([18, []]);
  });

  it("gives one Recovery when passed, taken back and passed again", () => {
    const table = new Table({ a: hero({}, { stun: -30 }) });
    table.steps(2);
    table.back();
    expect(table.figures("a").stun).toBe(10);
    table.step();
    expect(table.figures("a").stun).toBe(18);
  });

  it("wakes a character with as much END as STUN, still prone", () => {
    const table = new Table({ a: hero({ spd: 0 }, { stun: -45 }) });
    table.steps(2);
    expect([table.figures("a"), table.statuses("a")]).toEqual([{ body: 10, stun: 3, end: 3 }, ["prone"]]);
  });

  it("follows the STUN bands", () => {
    expect(stunByTurn(-20)).toEqual([-16, -12, -8, -4, 0, 4]);
    expect(stunByTurn(-21)).toEqual([-21, -21, -21, -21, -17, -13]);
    expect(stunByTurn(-30)).toEqual([-30, -30, -30, -30, -26, -26]);
    expect(stunByTurn(-31).at(-1)).toBe(-31);
    expect(stunByTurn(-21, RULESETS.gritty).at(-1)).toBe(-21);
    expect(stunByTurn(33)).toEqual([37, 40, 40, 40, 40, 40]);
  });

  it("gives nothing to a character holding their breath", () => {
    const table = new Table({ a: hero({}, { stun: -9, end: -9, add: [newCondition("holdingBreath")] }) });
    table.steps(2);
    expect(table.figures("a")).toEqual({ body: 10, stun: 31, end: 21 });
  });

  it("bleeds the dying to death, unless stabilized", () => {
    const stable = hero({ spd: 0 }, { body: -18, add: [newCondition("stabilized")] });
    const table = new Table({ a: hero({ spd: 0 }, { body: -18, stun: -30 }), stable });
    table.steps(4);
    expect([table.figures("a"), table.statuses("a")]).toEqual([{ body: -10, stun: 18, end: 30 }, ["dead"]]);
    expect(table.figures("stable").body).toBe(-8);
  });
});

describe("the start of a Phase", () => {
  it("gives the dazed a Recovery, but not in the Segment of the knockout", () => {
    const table = new Table({ a: hero({ rec: 4 }), b: hero({ dex: 20 }) });
    table.steps(3);
    table.hit("a", { stun: -46 });
    expect(table.steps(2)).toEqual(["8 b", "8 a recover"]);
    expect(table.figures("a").stun).toBe(-2);
    expect(table.steps(2)).toEqual(["12 b", "12 a recover"]);
    expect(table.figures("a")).toEqual({ body: 10, stun: 2, end: 2 });
  });

  it("passes over the unconscious until Post-Segment 12 leaves them dazed", () => {
    const table = new Table({ a: hero({}, { stun: -55 }) });
    expect(table.steps(2)).toEqual(["12", "4 a recover"]);
    expect(table.figures("a")).toEqual({ body: 10, stun: 1, end: 1 });
  });

  it("passes over the dying only in Gritty", () => {
    const dying = () => ({ a: hero({}, { body: -10 }) });
    expect([new Table(dying()).step(), new Table(dying(), RULESETS.gritty).step()]).toEqual(["12 a", "12"]);
  });

  it("clears Stunned with an unused Phase of the same Segment", () => {
    const table = new Table({ a: hero(), b: pacer() }, RULESETS["6e"]);
    table.step();
    table.hit("a", { stun: -15, add: stunned });
    expect(table.step()).toBe("12 a unstun");
  });

  it.each([
    ["5e", "12 a unstun"],
    ["6e", "12 a stillStunned"],
  ] as const)("in %s, more damage just before it gives %s", (edition, expected) => {
    const table = new Table({ a: hero({}, { stun: -15, add: stunned }), b: pacer() }, RULESETS[edition]);
    table.step();
    table.hit("a", { stun: -1 });
    expect(table.step()).toBe(expected);
  });

  const shielded = (end: number) => ({
    ...hero({}, { end: end - 30 }),
    armor: [true, false].map((active) => ({
      id: `${active}`,
      name: "Field",
      system: newArmor({ end: 2, active }),
    })),
    powers: [{ id: "p", name: "Flight", system: newPower({ end: 3 }) }],
  });

  it("pays for what is switched on, burning STUN for what is missing", () => {
    const table = new Table({ a: shielded(30), b: shielded(2) });
    table.steps(2);
    expect(table.figures("a").end).toBe(25);
    expect(table.figures("b")).toEqual({ body: 10, stun: 40 - 3 - 4, end: 0 });
  });

  it("pays nothing when END is not tracked", () => {
    const table = new Table({ a: shielded(30) });
    table.burnFaces = null;
    table.step();
    expect(table.figures("a").end).toBe(30);
  });

  it("lets a Drain fade before deciding who acts", () => {
    const drain = newCondition("adjusted", { characteristic: "dex", amount: -3, until: 2 });
    const table = new Table({ z: hero({ dex: 11 }, { add: [drain] }), a: hero() });
    expect(table.steps(3)).toEqual(["12 a", "12 z", "4 z"]);
  });
});

it("applies each step once, however often the fight goes back and forward", () => {
  const wounded = fc
    .tuple(fc.integer({ min: 0, max: 5 }), fc.nat(75), fc.nat(20), fc.nat(30), fc.boolean())
    .map(([spd, stun, body, end, reels]) =>
      hero({ spd }, { stun: -stun, body: -body, end: -end, add: reels ? stunned : [] }),
    );
  const state = (table: Table) => [
    table.chart,
    ...["a", "b"].flatMap((id) => [table.figures(id), table.statuses(id)]),
  ];
  fc.assert(
    fc.property(wounded, wounded, fc.array(fc.nat(3), { maxLength: 8 }), (a, b, rewinds) => {
      const [straight, winding] = [new Table({ a, b }), new Table({ a, b })];
      for (const count of rewinds) {
        winding.steps(count);
        range(1, count).forEach(() => winding.back());
        expect(state(winding)).toEqual(state(straight));
        expect(winding.step()).toBe(straight.step());
      }
      expect(state(winding)).toEqual(state(straight));
    }),
    { numRuns: 15 },
  );
});
