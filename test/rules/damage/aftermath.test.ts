import { describe, expect, it } from "vitest";
import { follow } from "../../../src/rules/combat/time/course.ts";
import { fade } from "../../../src/rules/damage/fade.ts";
import { applyChange, preview, undoChange } from "../../../src/rules/ledger.ts";
import { poolsOf } from "../../../src/rules/pools.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { conditionsOf, statusesOf } from "../../../src/rules/statuses.ts";
import { hit, strike, wearing } from "./hits.ts";

const roll = (kind, faces, weapon, rest) => strike(kind, `${faces.length}d6`, faces, weapon, rest);
const commit = (actor, id, change) => applyChange(actor, { id, kind: "hit", label: "" }, change);
const land = (actor, id, blow) => commit(actor, id, hit(blow, actor, { id }).change);
const undo = (actor, ...ids) => ids.reduce(undoChange, actor);
const at = (actor, now) => preview(actor, fade(actor, now));
const stunOf = (actor) => poolsOf(actor).stun.value;

describe("an undo out of order", () => {
  const blow = (dice) => roll("normal", Array(dice).fill(3), {}, { breakOut: true });
  const amounts = (actor, kind = "entangled") => conditionsOf(actor, kind).map(({ amount }) => amount);
  const worn = land(land(wearing(), "web", roll("entangle", [6, 6])), "a", blow(3));

  it("gives an Entangle back only that blow's BODY", () => {
    const twice = land(worn, "b", blow(4));
    const states = [worn, twice, undo(twice, "a"), undo(twice, "a", "b"), undo(twice, "b", "a")];
    expect(states.map((actor) => amounts(actor))).toEqual([[3], [1], [2], [4], [4]]);
  });

  it("leaves an Entangle broken while the blow that broke it stands", () => {
    const free = land(worn, "b", blow(8));
    const states = [undo(free, "a"), undo(free, "a", "b"), undo(free, "b"), undo(free, "web", "b", "a")];
    expect(states.map((actor) => amounts(actor))).toEqual([[], [4], [3], []]);
  });

  it("takes back only that Healing's share of a Drain", () => {
    const heal = (faces) => roll("healing", faces, { affects: "str" });
    const drained = land(wearing(), "drain", roll("drain", [5, 5], { affects: "str" }));
    const healed = land(land(drained, "a", heal([3])), "b", heal([5]));
    const states = [healed, undo(healed, "a"), undo(healed, "a", "b")];
    expect(states.map((actor) => amounts(actor, "adjusted"))).toEqual([[-5], [-8], [-10]]);
  });
});

describe("waking", () => {
  const out = wearing({}, { end: 30 }, { stun: { value: -5 } });
  const state = (actor) => [stunOf(actor), poolsOf(actor).end.value, statusesOf(actor, RULESETS["5e"])];

  it.each([
    ["healing", null],
    ["healing", "stun"],
    ["aid", "stun"],
  ])("by %s of %s leaves END at STUN, on the ground", (kind, affects) => {
    const woken = land(out, "help", roll(kind, [4, 4], { affects }));
    expect(state(woken)).toEqual([3, 3, ["prone"]]);
    expect(state(undo(woken, "help"))).toEqual([-5, 30, ["knockedOut", "prone"]]);
  });

  it("is the same when Drained STUN comes back", () => {
    const drained = land(
      wearing({}, {}, { stun: { value: 6 } }),
      "a",
      roll("drain", [4, 4], { affects: "stun" }),
    );
    expect(state(at(drained, 112))).toEqual([3, 3, ["prone"]]);
  });
});

it("rounds half an adjustment of a defense in the target's favor", () => {
  const points = (kind, target) => hit(roll(kind, [3, 4], { affects: "pd" }), target).figures[0].amount;
  const drained = land(wearing({}, { pd: 10 }), "a", roll("drain", [6, 6], { affects: "pd" }));
  expect([points("aid", wearing()), points("healing", drained), points("drain", wearing())]).toEqual([
    4, 4, 3,
  ]);
});

describe("aided STUN", () => {
  const aided = (value) =>
    land(wearing({}, { stun: 20 }, { stun: { value } }), "aid", roll("aid", [5, 5], { affects: "stun" }));

  it.each([
    [20, 22, [8, 8]],
    [20, 4, [25, 20]],
    [10, 0, [15, 10]],
    [10, 4, [15, 10]],
    [10, 12, [8, 8]],
  ])("is lost first: from %i, hit for %i, it fades to %j", (value, damage, expected) => {
    const once = at(commit(aided(value), "hit", { stun: -damage }), 112);
    expect([stunOf(once), stunOf(at(once, 124))]).toEqual(expected);
  });

  it("fades in full once the hit is undone, and is taken back in full by its own undo", () => {
    const hurt = commit(aided(10), "hit", { stun: -12 });
    expect([stunOf(at(undo(hurt, "hit"), 124)), stunOf(undo(hurt, "aid"))]).toEqual([10, -2]);
  });

  it("fades the same within a longer course of time", () => {
    const hurt = commit(aided(20), "hit", { stun: -22 });
    const { change } = follow(hurt, [
      () => ({ change: { stun: 4 } }),
      (actor) => ({ change: fade(actor, 112) }),
    ]);
    const later = commit(hurt, "time", change);
    expect([stunOf(later), stunOf(at(later, 124)), stunOf(undo(later, "time"))]).toEqual([12, 12, 8]);
  });
});
