import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Course } from "../../../../src/rules/combat/time/course.ts";
import type { HealingRules } from "../../../../src/rules/combat/time/mending.ts";
import { passTime, restFor, type Span } from "../../../../src/rules/combat/time/rest.ts";
import type { PlainActor } from "../../../../src/rules/data/actor.ts";
import { newCondition } from "../../../../src/rules/data/condition.ts";
import { preview } from "../../../../src/rules/ledger.ts";
import { RULESETS } from "../../../../src/rules/rulesets.ts";
import { statusesOf } from "../../../../src/rules/statuses.ts";
import { figures, hero } from "./table.ts";

const DAY = 86_400;
const monthly: HealingRules = { ruleset: RULESETS.gritty, healingPeriod: "month" };
const after = (actor: PlainActor, { change }: Course) => preview(actor, change ?? {});
const rest = (actor: PlainActor, count: number, unit: Span["unit"], rules = monthly) =>
  after(actor, restFor(actor, { span: { count, unit }, now: 0, movesClock: false }, rules));
const wait = (actor: PlainActor, from: number, to: number) =>
  after(actor, passTime(actor, from * DAY, to * DAY, monthly));
const wounded = () => hero({ body: 30 }, { body: -29 });

describe("Rest", () => {
  it("gives a Recovery for each Turn", () => {
    const tired = hero({}, { stun: -30, end: -30, add: [newCondition("stunned")] });
    expect(figures(rest(tired, 2, "turn"))).toEqual({ body: 10, stun: 26, end: 16 });
    expect(statusesOf(rest(tired, 1, "turn"), RULESETS.gritty)).toEqual([]);
  });

  it("brings round with a scene someone whom Turns cannot", () => {
    const out = hero({}, { stun: -65, end: -5, add: [newCondition("prone")] });
    expect(figures(rest(out, 10, "turn")).stun).toBe(-25);
    expect(figures(rest(out, 1, "scene"))).toEqual({ body: 10, stun: 40, end: 30 });
    expect(statusesOf(rest(out, 1, "scene"), RULESETS.gritty)).toEqual([]);
  });

  it("gives charges back after a day", () => {
    const empty = hero({}, { used: { "charges-gun": 5 } });
    expect(rest(empty, 1, "scene").system.used["charges-gun"]).toBe(5);
    expect(rest(empty, 1, "day").system.used["charges-gun"]).toBe(0);
  });

  it("heals REC BODY a month, or a week, and carries parts over", () => {
    expect(figures(rest(wounded(), 1, "month")).body).toBe(9);
    expect(figures(rest(wounded(), 2, "week", { ...monthly, healingPeriod: "week" })).body).toBe(17);
    expect(figures(rest(wounded(), 3, "day")).body).toBe(1);
    expect(figures(rest(rest(wounded(), 3, "day"), 1, "day")).body).toBe(2);
    expect(rest(wounded(), 9, "month").system).toMatchObject({ body: { value: null }, conditions: [] });
  });

  it("heals the dying only once stabilized, and the dead never", () => {
    expect(figures(rest(hero({}, { body: -12 }), 1, "month")).body).toBe(-2);
    expect(figures(rest(hero({}, { body: -12, add: [newCondition("stabilized")] }), 1, "month")).body).toBe(
      6,
    );
    expect(figures(rest(hero({}, { body: -20, stun: -9 }), 1, "month"))).toMatchObject({
      body: -10,
      stun: 31,
    });
  });

  it("fades a Drain by 5 points a Turn though the clock stands still", () => {
    const drained = hero(
      {},
      { add: [newCondition("adjusted", { characteristic: "stun", amount: -25, until: 12 })] },
    );
    const slow = preview(drained, { add: [newCondition("holdingBreath")], stun: -3 });
    expect(figures(rest(rest(slow, 1, "turn"), 1, "turn")).stun).toBe(40 - 25 - 3 + 10);
  });

  it.each([0, -1, 1.5, NaN, 1000])("refuses a count of %d", (count) => {
    expect(() => rest(hero(), count, "day")).toThrow(/count/);
  });
});

describe("healing by the world's clock", () => {
  it("does not count again a span that was rested", () => {
    const rested = rest(wounded(), 1, "month");
    expect(figures(wait(rested, 0, 30)).body).toBe(9);
    expect(figures(wait(rested, 0, 60)).body).toBe(17);
  });

  it("changes nothing until a point is due", () => {
    expect(passTime(wait(wounded(), 0, 1), DAY, 2 * DAY, monthly).change).toBeNull();
    expect(passTime(hero(), 0, DAY, monthly).change).toBeNull();
  });

  it("heals by the furthest time reached, however the clock wanders", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: -40, max: 100 })), (days) => {
        const actor = days.reduce<PlainActor>(
          (current, day, index) => wait(current, days[index - 1] ?? 0, day),
          wounded(),
        );
        expect(figures(actor).body).toBe(1 + Math.floor((8 * Math.max(0, ...days)) / 30));
      }),
      { numRuns: 40 },
    );
  });
});
