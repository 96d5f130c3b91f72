import { expect, test } from "vitest";
import { bodyDiagram } from "../../../src/ui/partials/body-diagram.ts";
import { poolBar } from "../../../src/ui/partials/pool-bar.ts";

test.each([
  ["body", 5, 10, 50, 0],
  ["body", -4, 8, 0, 50],
  ["body", -20, 8, 0, 100],
  ["stun", -15, 20, 0, 50],
  ["stun", 30, 20, 100, 0],
  ["end", 0, 0, 0, 0],
] as const)("%s %i of %i fills %i%% above zero and %i%% below", (pool, value, max, above, below) => {
  expect(poolBar(pool, { value, max })).toMatchObject({ above, below });
});

test("a zone is marked wholly, partly or not at all", () => {
  const marked = Object.fromEntries(bodyDiagram([5, 10, 11]).zones.map((zone) => [zone.id, zone.marked]));
  expect(marked).toMatchObject({ head: "some", chest: "all", feet: "none" });
});
