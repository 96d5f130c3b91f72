import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { currentPhase } from "../../../../src/rules/combat/time/chart.ts";
import { fighterOf } from "../../../../src/rules/combat/time/fighter.ts";
import { abort, abortDenial } from "../../../../src/rules/combat/time/holding.ts";
import { phasesOf, segmentAt } from "../../../../src/rules/combat/time/phases.ts";
import { newCondition } from "../../../../src/rules/data/condition.ts";
import { newPower } from "../../../../src/rules/data/power.ts";
import { range } from "../../../../src/rules/numbers.ts";
import { vehicle } from "../../actors.ts";
import { hero, Table } from "./table.ts";

describe("phasesOf", () => {
  it.each([
    [1, [7]],
    [2, [6, 12]],
    [3, [4, 8, 12]],
    [4, [3, 6, 9, 12]],
    [5, [3, 5, 8, 10, 12]],
    [6, [2, 4, 6, 8, 10, 12]],
    [7, [2, 4, 6, 7, 9, 11, 12]],
    [8, [2, 3, 5, 6, 8, 9, 11, 12]],
    [9, [2, 3, 4, 6, 7, 8, 10, 11, 12]],
    [10, [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]],
    [11, range(2, 12)],
    [12, range(1, 12)],
    [0, []],
    [-2, []],
    [2.8, [6, 12]],
    [30, range(1, 12)],
  ])("SPD %d", (spd, segments) => expect(phasesOf(spd)).toEqual(segments));

  it("names the field of bad input", () => expect(() => phasesOf(NaN)).toThrow(/spd/));
});

describe("the order of Phases", () => {
  it("opens on Segment 12 and goes by DEX, at a second a Segment", () => {
    const table = new Table({ slow: hero({ spd: 2, dex: 20 }), fast: hero({ spd: 4, dex: 11 }) });
    expect(table.steps(8)).toEqual([
      "12 slow",
      "12 fast",
      "3 fast",
      "6 slow",
      "6 fast",
      "9 fast",
      "12 slow",
      "12 fast",
    ]);
    expect(table.now).toBe(12);
  });

  it("counts Lightning Reflexes, and breaks a tie the same way whoever joined first", () => {
    const quick = {
      ...hero(),
      powers: [{ id: "r", name: "Reflexes", system: newPower({ lightningReflexes: 3 }) }],
    };
    const order = ["12 z", "12 a", "12 b", "4 z", "4 a", "4 b"];
    expect(new Table({ a: hero({ dex: 12 }), b: hero({ dex: 12 }), z: quick }).steps(6)).toEqual(order);
    expect(new Table({ z: quick, b: hero({ dex: 12 }), a: hero({ dex: 12 }) }).steps(6)).toEqual(order);
  });

  it("keeps its place when one combatant joins and another leaves", () => {
    const table = new Table({ d23: hero({ dex: 23 }), d18: hero({ dex: 18 }), d14: hero({ dex: 14 }) });
    table.steps(2);
    table.actors.d16 = hero({ dex: 16 });
    delete table.actors.d23;
    expect([table.at, ...table.steps(2)]).toEqual(["12 d18", "12 d16", "12 d14"]);
  });

  it("goes a Turn at a time when nobody has a Phase", () => {
    const car = vehicle();
    const table = new Table({ car, gone: null, statue: hero({ spd: 0 }, { stun: -30 }) });
    expect(table.steps(3)).toEqual(["12", "12", "12"]);
    expect(table.figures("statue").stun).toBe(26);
    expect(new Table({}).steps(2)).toEqual(["12", "12"]);
  });

  it("gives SPD 1 its Phase and its Recovery", () => {
    const table = new Table({ a: hero({ spd: 1 }, { stun: -30 }) });
    expect(table.steps(3)).toEqual(["12", "7 a", "7 a"]);
    expect(table.figures("a").stun).toBe(26);
  });

  it("can pass over the rest of a Turn", () => {
    const table = new Table({ a: hero({}, { stun: -30 }), b: hero() });
    table.steps(3);
    expect(table.step({ kind: "turn" })).toBe("4 a");
    expect([table.now, table.figures("a").stun]).toEqual([16, 26]);
  });

  it("never skips or repeats a Phase, whoever joins, leaves or changes", () => {
    const figures = fc.record({ spd: fc.integer({ min: 0, max: 14 }), dex: fc.integer({ min: 8, max: 12 }) });
    const edit = fc.tuple(fc.constantFrom("a", "b", "c", "d"), fc.option(figures, { freq: 4 }));
    fc.assert(
      fc.property(fc.array(fc.array(edit, { maxLength: 2 }), { maxLength: 25, size: "max" }), (rounds) => {
        const table = new Table({});
        const speeds = new Map<string, number>();
        const had = new Set<string>();
        table.step();
        for (const edits of rounds) {
          for (const [id, next] of edits) {
            speeds.set(id, next?.spd ?? 0);
            if (next) table.actors[id] = hero(next);
            else delete table.actors[id];
          }
          const from = table.chart.clock;
          table.step();
          const { clock } = table.chart;
          const id = currentPhase(table.chart)?.id;
          for (const passed of range(from, clock - 1))
            for (const [other, spd] of speeds)
              if (phasesOf(spd).includes(segmentAt(passed))) expect(had).toContain(`${passed} ${other}`);
          if (!id) continue;
          expect(phasesOf(speeds.get(id)!)).toContain(segmentAt(clock));
          expect(had).not.toContain(`${clock} ${id}`);
          had.add(`${clock} ${id}`);
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("Hold and Abort", () => {
  const duel = () => new Table({ a: hero({ spd: 2, dex: 20 }), b: hero({ spd: 4 }) });
  const denial = (table: Table, id: string) =>
    abortDenial(table.chart, fighterOf(id, table.actors[id], table.ruleset));

  it("lets a held Phase interrupt, then resumes", () => {
    const table = duel();
    table.step();
    expect([table.step({ kind: "hold" }), table.step()]).toEqual(["12 b", "3 b"]);
    expect(table.step({ kind: "release", id: "a" })).toBe("3 a held");
    expect(table.steps(2)).toEqual(["3 b", "6 a"]);
  });

  it("loses a held Phase when the Segment of the next one begins", () => {
    const table = duel();
    table.steps(3);
    expect(table.step({ kind: "hold" })).toBe("6 a");
    expect(() => table.step({ kind: "release", id: "b" })).toThrow("NotHolding");
  });

  it("takes the next Phase for an Abort, whose maneuver lasts until the one after", () => {
    const table = duel();
    table.steps(3);
    expect(denial(table, "a")).toBeUndefined();
    table.chart = abort(table.chart, "a");
    table.hit("a", { add: [newCondition("stance", { subject: "dodge", amount: 3 })] });
    expect(abort(table.chart, "a")).toBe(table.chart);
    expect(table.step()).toBe("6 a aborted");
    expect(denial(table, "a")).toBe("acted");
    expect(() => table.step({ kind: "hold" })).toThrow("NothingToHold");
    expect(table.actors.a!.system.conditions).toHaveLength(1);
    expect(table.steps(3)).toEqual(["6 b", "9 b", "12 a"]);
    expect(table.actors.a!.system.conditions).toEqual([]);
  });

  it("takes the held Phase instead, if there is one", () => {
    const table = duel();
    table.step();
    table.step({ kind: "hold" });
    table.chart = abort(table.chart, "a");
    expect([table.chart.holding, denial(table, "a")]).toEqual([[], undefined]);
    expect(table.steps(2)).toEqual(["3 b", "6 a"]);
  });

  it("denies an Abort after acting in the Segment, or until the lost Phase has passed", () => {
    const table = duel();
    table.steps(2);
    expect(denial(table, "a")).toBe("acted");
    table.chart = abort(table.chart, "a");
    table.step();
    expect(denial(table, "a")).toBe("again");
  });

  it("denies an Abort to the Stunned", () => {
    const table = duel();
    table.step();
    table.hit("b", { add: [newCondition("stunned")] });
    expect(denial(table, "b")).toBe("unable");
  });
});
