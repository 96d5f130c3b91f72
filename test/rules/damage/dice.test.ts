import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  addDamageClasses,
  damageClassesOf,
  diceFor,
  EFFECT_DIE,
  KILLING_DIE,
  NORMAL_DIE,
  strengthDice,
} from "../../../src/rules/damage/classes.ts";
import { formatDice, normalBodyOf, parseDice, totalOf } from "../../../src/rules/damage/dice.ts";
import { diceProblem } from "../../../src/rules/damage/problems.ts";

describe("typed dice", () => {
  it.each([
    ["1½d6", ["1½d6", "1 ½d6", "1 1/2d6", "1-1/2 d6", "1.5d6", "1,5d6", "1d6+½d6", "1d6 + 1d3", "1 1⁄2d6"]],
    ["½d6", ["½d6", "1/2d6", "0.5d6", ",5D6", "1d3", "0½d6"]],
    ["2d6+1", ["2D6 + 1", " 2 d 6+1 ", "２ｄ６＋１", "2d6\u00a0+\u00a01"]],
    ["2d6-1", ["2d6-1", "2d6 − 1", "2d6–1"]],
    ["1d6", ["d6", "1d6+0"]],
    ["1", ["1", "+1", "1 pip", "0d6+1"]],
    ["11½d6", ["11½d6", "11 1/2d6"]],
    ["1000d6", ["1000d6"]],
  ])("reads %s", (clean, forms) => {
    expect(forms.map((form) => formatDice(parseDice(form)))).toEqual(forms.map(() => clean));
  });

  it.each([
    ["Empty", ["", "  "]],
    ["Unreadable", ["lots", "3", "-2d6", "-½d6", "11/2d6", "1.25d6", "2d"]],
    ["NotD6", ["2d8", "1d66"]],
    ["BadEnding", ["2d6+2", "1½d6+1", "2d6x", "0d6-1", "2d6+2d6"]],
    ["TooMany", ["1001d6", "1000½d6", "99999999999999999999d6"]],
  ])("names the cause: %s", (cause, forms) => {
    expect(forms.map((form) => diceProblem(form)?.key)).toEqual(forms.map(() => `BS.Dice.${cause}`));
  });

  it("reads back whatever it writes", () => {
    const extra = fc.constantFrom("none", "pip", "half", "minusOne");
    fc.assert(
      fc.property(fc.record({ whole: fc.nat(999), extra }), (dice) => {
        expect(parseDice(formatDice(dice))).toEqual(dice);
      }),
    );
  });
});

describe("reading a roll", () => {
  it.each([
    ["3d6", [6, 2, 5], 13, 4],
    ["2d6+1", [1, 1], 3, 0],
    ["1½d6", [4, 3], 6, 1],
    ["1½d6", [4, 6], 7, 2],
    ["2d6-1", [6, 6], 11, 3],
    ["2d6-1", [3, 2], 4, 1],
  ])("%s showing %j totals %i with %i Normal BODY", (text, faces, total, body) => {
    expect([totalOf(parseDice(text), faces), normalBodyOf(parseDice(text), faces)]).toEqual([total, body]);
  });
});

describe("Damage Classes", () => {
  const ladder = ["0d6", "1", "½d6", "1d6", "1d6+1", "1½d6", "2d6", "2d6+1", "2½d6", "3d6"];

  it("climbs the Killing ladder both ways", () => {
    ladder.forEach((text, classes) => {
      expect(formatDice(diceFor(classes, KILLING_DIE))).toBe(text);
      expect(damageClassesOf(parseDice(text), KILLING_DIE)).toBe(classes);
    });
    expect(damageClassesOf(parseDice("2d6-1"), KILLING_DIE)).toBe(5);
  });

  it.each([
    ["2d6-1", 1, KILLING_DIE, "2d6"],
    ["2d6-1", 3, KILLING_DIE, "3d6-1"],
    ["1d6", -5, KILLING_DIE, "0d6"],
    ["2½d6", 4, NORMAL_DIE, "6½d6"],
    ["2½d6", -3, NORMAL_DIE, "0d6"],
    ["2d6", 3, EFFECT_DIE, "3½d6"],
  ])("%s with %i more", (text, classes, perDie, expected) => {
    expect(formatDice(addDamageClasses(parseDice(text), classes, perDie))).toBe(expected);
  });

  it("turns STR into dice", () => {
    const dice = [-5, 2, 3, 12, 13, 15].map((strength) => formatDice(strengthDice(strength)));
    expect(dice).toEqual(["0d6", "0d6", "½d6", "2d6", "2½d6", "3d6"]);
  });
});
