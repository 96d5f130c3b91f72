import { expect, it } from "vitest";
import { preview } from "../../src/rules/ledger.ts";
import { poolsOf } from "../../src/rules/pools.ts";
import { gainsBetween, keepWounds } from "../../src/rules/wounds.ts";
import { character } from "./actors.ts";

const hero = (most, value) => character({ stun: most }, { stun: { value } });
const kept = (before, after) =>
  poolsOf(preview(after, keepWounds(after, gainsBetween(before, after)))).stun.value;

it("keeps the damage taken when a maximum rises or falls", () => {
  expect([30, 15].map((most) => kept(hero(20, 18), hero(most, 18)))).toEqual([28, 13]);
  expect(kept(hero(20, null), hero(30, null))).toBe(30);
});

it("keeps a hit that lands meanwhile", () => {
  expect(kept(hero(20, 18), hero(30, 18 - 5))).toBe(23);
});
