import { expect, it } from "vitest";
import { chargesOf, firedKey, refundCost, reloadClip } from "../../../../src/rules/combat/acting/charges.ts";
import { newWeapon } from "../../../../src/rules/data/weapon.ts";
import { applyChange, preview } from "../../../../src/rules/ledger.ts";
import { character } from "../../actors.ts";

const gun = { id: "gun", name: "Gun", system: newWeapon({ charges: 10, spareClips: 1 }) };
const fired = applyChange(
  character(),
  { id: "burst", kind: "cost", label: "" },
  { used: { [firedKey("gun")]: 5 } },
);

it("a refund gives every round back once, reloaded or not", () => {
  for (const actor of [fired, preview(fired, reloadClip(fired, gun))]) {
    const refunded = refundCost(actor, "burst", "gun");
    expect(chargesOf(refunded, gun)).toMatchObject({ left: 10, spare: 10 });
    expect(refundCost(refunded, "burst", "gun")).toBe(refunded);
  }
});
