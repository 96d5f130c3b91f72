import { describe, expect, it } from "vitest";
import { costId, newRow } from "../../../src/rules/attack/card.ts";
import { planHazard } from "../../../src/rules/attack/hazard.ts";
import { attackerShareOf, resultOf } from "../../../src/rules/attack/result.ts";
import { delayOf, isApplied, verdictsOf } from "../../../src/rules/attack/verdict.ts";
import { dropGuard } from "../../../src/rules/combat/time/recovery.ts";
import { newCondition } from "../../../src/rules/data/condition.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";
import { applyChange, preview, undoChange } from "../../../src/rules/ledger.ts";
import { character, vehicle } from "../actors.ts";

function cardOf(rows, { effects = {}, shots = 1, ...fields } = {}) {
  const plan = planHazard(newWeapon({ kind: "normal", dice: "3d6" }));
  const rules = { ruleset: "gritty", multiplier: "flat", knockback: "none" };
  return {
    plan: { ...plan, shots, effects: { ...plan.effects, ...effects } },
    rules,
    structure: null,
    landsAt: null,
    rows,
    ...fields,
  };
}

const row = (id, fields = {}) => newRow({ id, target: "t", dice: { id: "d", faces: [6, 2, 5] }, ...fields });
/** OCV 6 against DCV 5 needs 12. */
const rolled = (...faces) => ({
  attack: { dice: { id: "a", faces }, aimed: { ocv: 6, defense: { dcv: 5 } } },
});
const verdicts = (...args) => [...verdictsOf(cardOf(...args)).values()];
const operation = (id) => ({ id, kind: "hit", label: "" });

describe("verdicts", () => {
  it("hit on the needed roll, and without a roll", () => {
    expect(verdicts([row("a", rolled(4, 4, 4)), row("b", rolled(4, 4, 5)), row("c")])).toEqual([
      "hit",
      "miss",
      "hit",
    ]);
  });

  it("give a burst one more hit for each 2 of margin", () => {
    const burst = [0, 1, 2].map((nth) => row(`r${nth}`, { nth, ...rolled(3, 3, 3) }));
    expect(verdicts(burst, { shots: 3 })).toEqual(["hit", "hit", "miss"]);
  });

  it("end a Sweep at its first miss, unless the GM says otherwise", () => {
    const sweep = (first) => [
      row("a", { ...rolled(6, 6, 5), ...first }),
      row("b", { ...rolled(1, 2, 3), after: "a" }),
    ];
    expect(verdicts(sweep({}))).toEqual(["miss", "ended"]);
    expect(verdicts(sweep({ verdict: true }))).toEqual(["hit", "hit"]);
  });
});

it("a row is applied when its receipt says so, even if the card was never marked", () => {
  const hit = applyChange(character(), operation("a"), { stun: -1 });
  expect(isApplied(row("a"), hit)).toBe(true);
  expect(isApplied(row("a", { serial: 1 }), undoChange(hit, "a"))).toBe(false);
  expect(isApplied(row("a", { serial: 1 }), character())).toBe(true);
});

it("a Haymaker waits for its Segment, and fails if the attacker was Stunned meanwhile", () => {
  const card = cardOf([], { landsAt: 14 });
  const paid = applyChange(character(), operation(costId("m")), { end: -1 });
  expect([13, 14].map((now) => delayOf(card, "m", paid, now))).toEqual(["waiting", null]);
  const stunned = applyChange(paid, operation("a"), { add: [newCondition("stunned")] });
  expect(delayOf(card, "m", preview(stunned, { remove: ["stunned"] }), 14)).toBe("foiled");
  expect(delayOf(card, "m", undoChange(stunned, "a"), 14)).toBeNull();
});

describe("results", () => {
  it("name the statuses that a hit brings on", () => {
    const result = resultOf(cardOf([]), row("a"), character({}, { stun: { value: 5 } }), 0);
    expect(result).toMatchObject({ body: 2, stun: 11, statuses: ["knockedOut", "prone"], band: "dazed" });
  });

  it("grab without harm", () => {
    const result = resultOf(
      cardOf([], { effects: { damages: false, grabs: true } }),
      row("a"),
      character(),
      0,
    );
    expect(result).toMatchObject({ body: 0, stun: 0, statuses: ["grabbed"] });
  });

  it("take whole Structure for a chase shot", () => {
    const result = resultOf(cardOf([], { structure: 1 }), row("a"), vehicle({ body: { value: 4 } }), 0);
    expect(result).toMatchObject({ structure: 1, statuses: ["wrecked"] });
  });
});

it("a Move Through returns half its damage, or all if it knocks nobody back", () => {
  const card = cardOf([], { effects: { attackerShare: 0.5 } });
  card.plan.maneuver = { id: "moveThrough" };
  // The dice do 4 BODY.
  const share = (knockback, ...knockbackFaces) =>
    attackerShareOf(
      { ...card, rules: { ...card.rules, knockback } },
      row("a", { dice: { faces: [6, 2, 5], knockbackFaces } }),
      character(),
    );
  expect([share("knockback", 1, 2), share("knockback", 2, 3), share("none")]).toEqual([0.5, 1, 0.5]);
});

it("damage in the Segment of a Recovery takes it away, once", () => {
  const tired = character({}, { stun: { value: 15 }, end: { value: 5 } });
  const recovery = { stun: 4, end: 4, ...dropGuard(tired, 7).change };
  const recovering = applyChange(tired, { id: "r", kind: "recovery", label: "" }, recovery);
  // The punch does 11 STUN.
  const change = (target, now, fields) => resultOf(cardOf([]), row("a", fields), target, now).change;
  expect(change(recovering, 7)).toMatchObject({ stun: -15, end: -4 });
  expect(change(preview(recovering, change(recovering, 7)), 7).stun).toBe(-11);
  expect(change(recovering, 8).stun).toBe(-11);
  expect(change(recovering, 7, { overruled: ["recovery"] }).stun).toBe(-11);
});
