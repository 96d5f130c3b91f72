import { expect, it } from "vitest";
import { inTurn } from "../../src/platform/queue.ts";

it("runs one key's tasks in order, past a failure, and other keys meanwhile", async () => {
  const order = [];
  let fail;
  const first = inTurn("a", () => new Promise((_resolve, reject) => (fail = reject)));
  const second = inTurn("a", async () => order.push("second"));
  await inTurn("b", async () => order.push("other"));
  fail(new Error("refused"));
  await expect(first).rejects.toThrow("refused");
  await second;
  expect(order).toEqual(["other", "second"]);
});
