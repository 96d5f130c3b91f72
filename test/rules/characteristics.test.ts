import { describe, expect, it } from "vitest";
import { figureCharacteristics } from "../../src/rules/characteristics.ts";
import { newCondition } from "../../src/rules/data/condition.ts";
import { newPower } from "../../src/rules/data/power.ts";
import { roundDown, roundUp } from "../../src/rules/numbers.ts";
import { character } from "./actors.ts";

const figure = (...args) => figureCharacteristics(character(...args));
const power = (characteristic, amount, fields = {}) => ({
  powers: [
    { id: "p", name: "Power", system: newPower({ bonuses: [{ characteristic, amount }], ...fields }) },
  ],
});

describe("figures that are asked for again", () => {
  it("follow a change that a caller makes in place", () => {
    const actor = character({ dex: 12 });
    figureCharacteristics(actor);
    actor.system.characteristics.dex = 20;
    expect(figureCharacteristics(actor).values.dex).toBe(20);
  });

  it("follow the edition and the powers, though the typed ones are frozen", () => {
    const { system } = character({ dex: 18 });
    Object.freeze(system.characteristics);
    const ocv = (edition, { powers = [] } = {}) =>
      figureCharacteristics({ system: { ...system, edition }, powers }).values.ocv;
    expect([ocv("5e"), ocv("6e"), ocv("6e", power("ocv", 2)), ocv("6e")]).toEqual([6, 3, 5, 3]);
  });
});

describe("HERO rounding", () => {
  it.each([
    [5.4, 5, 5],
    [5.49, 5, 5],
    [5.5, 6, 5],
    [5.59, 6, 5],
    [5.6, 6, 6],
    [0.5, 1, 0],
    [0, 0, 0],
  ])("%d", (value, up, down) => {
    expect([roundUp(value), roundDown(value)]).toEqual([up, down]);
  });
});

describe("5e", () => {
  it("gives an average person the bases for no points", () => {
    const { values, totalCost } = figure();
    expect(values).toMatchObject({
      pd: 2,
      ed: 2,
      spd: 2,
      rec: 4,
      end: 20,
      stun: 20,
      ocv: 3,
      dcv: 3,
      omcv: 3,
      leaping: 2,
    });
    expect(totalCost).toBe(0);
  });

  it("rounds each term of a figured value on its own", () => {
    expect(figure({ str: 15, con: 15 }).values).toMatchObject({ stun: 26, rec: 6, pd: 3, end: 30 });
    expect(figure({ str: 13, con: 13 }).values).toMatchObject({ stun: 24, rec: 6, leaping: 2.5 });
    expect(figure({ str: 55, con: 35, body: 25 }).values.stun).toBe(71);
  });

  it("adds nothing for a negative primary", () => {
    expect(figure({ str: -10 }).values).toMatchObject({ stun: 15, rec: 2, pd: 0 });
  });

  it("keeps SPD's tenths for its cost alone", () => {
    expect(figure({ dex: 18 }).values.spd).toBe(2);
    expect(figure({ dex: 18, spd: 2 }).costs.spd).toBe(0);
    expect(figure({ dex: 18, spd: 3 }).costs.spd).toBe(2);
  });

  it("charges for what is above the figured base, and refunds what is below", () => {
    const { costs, totalCost } = figure({ str: 15, dex: 14, body: 8, rec: 6, stun: 25, end: 30 });
    expect(costs).toMatchObject({ str: 5, dex: 12, body: -4, rec: 2, stun: 4, end: 5 });
    expect(totalCost).toBe(24);
  });

  it("raises figured values with a power, unless it says not to or is off", () => {
    expect(figure({ pd: 5 }, {}, power("str", 20)).values).toMatchObject({ str: 30, pd: 9, stun: 30 });
    expect(figure({}, {}, power("str", 20, { feedsFigured: false })).values).toMatchObject({
      str: 30,
      pd: 2,
    });
    expect(figure({}, {}, power("str", 20, { active: false })).values.str).toBe(10);
  });

  it("lets CV follow a drained DEX, but not SPD", () => {
    const conditions = [newCondition("adjusted", { characteristic: "dex", amount: -20 })];
    expect(figure({ dex: 20 }, { conditions }).values).toMatchObject({ dex: 14, ocv: 5, dcv: 5, spd: 3 });
  });
});

it("6e figures nothing from the primaries", () => {
  const { values, costs } = figure(
    { str: 30, dex: 20, con: 20, ocv: 5, stun: 30, end: 45 },
    { edition: "6e" },
  );
  expect(values).toMatchObject({ pd: 2, spd: 2, rec: 4, ocv: 5, dcv: 3, running: 12 });
  expect(costs).toMatchObject({ str: 20, dex: 20, con: 10, ocv: 10, stun: 5, end: 5 });
});
