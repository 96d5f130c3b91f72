import { expect, it } from "vitest";
import { UNSTARTED } from "../../../../src/rules/combat/time/chart.ts";
import {
  backward,
  forward,
  NEW_FIGHT,
  STEPS_KEPT,
  type Past,
} from "../../../../src/rules/combat/time/history.ts";
import { range } from "../../../../src/rules/numbers.ts";

function played(clocks: number[]) {
  let fight = NEW_FIGHT;
  const past: Past = {};
  for (const clock of clocks) {
    const next = forward(
      fight,
      { ...UNSTARTED, clock },
      { seconds: 1, operation: `to ${clock}`, actors: [] },
    );
    fight = next.fight;
    Object.assign(past, next.past);
  }
  return { fight, past };
}

it("goes back a step, or to the end of the Turn before, under a new serial", () => {
  const { fight, past } = played([12, 16, 20]);
  expect(backward(fight, past, "phase").fight).toMatchObject({ serial: 4, depth: 2, chart: { clock: 16 } });
  const turn = backward(fight, past, "turn");
  expect(turn.fight).toMatchObject({ serial: 4, depth: 1, chart: { clock: 12 } });
  expect(turn.undone.map((step) => step.operation)).toEqual(["to 16", "to 20"]);
  expect(backward(turn.fight, past, "turn").fight.chart).toEqual(UNSTARTED);
});

it("stops at the oldest step that it keeps", () => {
  const { past, fight } = played(range(12, 111));
  const oldest = range(1, STEPS_KEPT).reduce((current) => backward(current, past, "phase").fight, fight);
  expect(oldest.depth).toBe(100 - STEPS_KEPT);
  expect(backward(oldest, past, "phase")).toEqual({ fight: oldest, undone: [] });
  expect(backward(NEW_FIGHT, {}, "phase").undone).toEqual([]);
});
