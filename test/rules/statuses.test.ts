import { expect, it } from "vitest";
import { newCondition } from "../../src/rules/data/condition.ts";
import { parsePoolEdit } from "../../src/rules/pools.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { incapacity, statusesOf, stunBand } from "../../src/rules/statuses.ts";
import { character, vehicle } from "./actors.ts";

const investigator = (body) => character({ body: 8 }, { body: { value: body } });

it.each([
  [1, "awake"],
  [0, "dazed"],
  [-10, "dazed"],
  [-11, "unconscious"],
  [-20, "unconscious"],
  [-21, "outCold"],
  [-30, "outCold"],
  [-31, "comatose"],
])("STUN %i is %s", (stun, band) => {
  expect(stunBand(stun)).toBe(band);
});

it("the BODY 8 investigator collapses at 0 and dies at -8", () => {
  expect([1, 0, -7, -8].map((body) => statusesOf(investigator(body), RULESETS.gritty))).toEqual([
    [],
    ["dying", "prone"],
    ["dying", "prone"],
    ["dead"],
  ]);
  expect(incapacity(investigator(0), RULESETS.gritty)).toBe("dying");
});

it.each(["5e", "6e"])("in %s the dying stay up and can act", (id) => {
  expect(statusesOf(investigator(0), RULESETS[id])).toEqual(["dying"]);
  expect(incapacity(investigator(0), RULESETS[id])).toBeUndefined();
});

it("Knocked Out replaces Stunned", () => {
  const out = character({}, { stun: { value: 0 }, conditions: [newCondition("stunned")] });
  expect(statusesOf(out, RULESETS.gritty)).toEqual(["knockedOut", "prone"]);
});

it("a vehicle is only ever wrecked", () => {
  expect([1, 0].map((value) => statusesOf(vehicle({ body: { value } }), RULESETS.gritty))).toEqual([
    [],
    ["wrecked"],
  ]);
});

it.each([
  ["12", 12, false],
  [" -7 ", -7, true],
  ["− 7", -7, true],
  ["+3", 3, true],
  ["=-5", -5, false],
  ["0", 0, false],
])("a bar reads %j", (text, amount, relative) => {
  expect(parsePoolEdit(text)).toEqual({ amount, relative });
});

it.each(["", "lots", "1.5", "--3", "3-"])("a bar refuses %j", (text) => {
  expect(() => parsePoolEdit(text)).toThrow("NotAnAmount");
});
