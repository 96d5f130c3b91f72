import { describe, expect, test } from "vitest";
import { chargesOf, reloadClip, restock } from "../../../../src/rules/combat/acting/charges.ts";
import { winsContest } from "../../../../src/rules/combat/acting/contest.ts";
import { burnDice, payFor } from "../../../../src/rules/combat/acting/cost.ts";
import { defenseOf } from "../../../../src/rules/combat/acting/defense.ts";
import {
  blockModifiers,
  bestBlock,
  maneuverChange,
  costOfManeuver,
  diveModifiers,
  escapeDice,
} from "../../../../src/rules/combat/acting/defensive.ts";
import { findManeuver } from "../../../../src/rules/combat/acting/maneuvers.ts";
import { totalOf } from "../../../../src/rules/combat/acting/modifiers.ts";
import { asRolled, planAttack } from "../../../../src/rules/combat/acting/plan.ts";
import { dropGuard } from "../../../../src/rules/combat/time/recovery.ts";
import { applyChange, preview, undoChange } from "../../../../src/rules/ledger.ts";
import { poolsOf } from "../../../../src/rules/pools.ts";
import { statusesOf } from "../../../../src/rules/statuses.ts";
import { FIFTH, fighter, gun, suffering } from "./fighters.ts";

const { ruleset } = FIFTH;
const endFor = (actor, weapon = null, choices = {}, rules = FIFTH) =>
  planAttack(actor, weapon, choices, rules).cost.end;
const after = (actor, weapon = null, choices = {}, rules = FIFTH) =>
  preview(actor, payFor(actor, planAttack(actor, weapon, choices, rules), []));
const nextPhase = (actor) => preview(actor, { remove: ["stance"] });

describe("END", () => {
  test.each([
    [5, 1],
    [15, 1],
    [16, 2],
    [40, 4],
  ])("STR %i costs %i", (str, end) => {
    expect(endFor(fighter({ str }))).toBe(end);
  });

  test("costs more in a heroic campaign and for Pushing, and nothing when it is off", () => {
    expect(endFor(fighter({ str: 20 }, {}, { strPerEnd: 5 }))).toBe(4);
    expect(endFor(fighter({ str: 20 }), null, { push: 10 })).toBe(12);
    expect(endFor(fighter({ str: 20 }), null, { push: 10 }, { ...FIFTH, tracksEnd: false })).toBe(0);
  });

  test("is paid for every shot of a power, and not for a gun", () => {
    expect(endFor(fighter(), gun({ end: 4, autofire: 3 }))).toBe(12);
    expect(endFor(fighter(), gun({ charges: 6 }))).toBe(0);
  });

  test("is paid for STR once in a Phase", () => {
    const tired = after(fighter({ str: 40 }), null, { strength: 10 });
    expect(endFor(tired)).toBe(3);
    expect(endFor(after(tired))).toBe(0);
    expect(endFor(nextPhase(after(tired)))).toBe(4);
    expect(endFor(after(nextPhase(after(tired)), gun()))).toBe(4);
  });

  test("that is missing burns 1d6 STUN for each 2 or part, and undoing gives both back", () => {
    const weary = fighter({ str: 40, stun: 30 }, {}, { end: { value: 1 } });
    const plan = planAttack(weary, null, {}, FIFTH);
    expect(burnDice(weary, plan)).toBe(2);
    const burnt = applyChange(weary, { id: "a", kind: "cost", label: "" }, payFor(weary, plan, [5, 2]));
    expect(poolsOf(burnt)).toMatchObject({ end: { value: 0 }, stun: { value: 23 } });
    expect(undoChange(burnt, "a").system).toMatchObject({
      end: { value: 1 },
      stun: { value: null },
      conditions: [],
    });
  });
});

describe("a maneuver's DCV", () => {
  test.each([
    [{ maneuver: "martialStrike" }, 7],
    [{ maneuver: "haymaker" }, 0],
    [{ maneuver: "martialStrike", attacks: 2 }, 4],
  ])("after %o is %i", (choices, dcv) => {
    expect(defenseOf(after(fighter(), null, choices), {}, ruleset).dcv).toBe(dcv);
  });

  test("is halved by a Grab only if it takes hold", () => {
    const nimble = fighter({ dex: 24 });
    const plan = planAttack(nimble, null, { maneuver: "grab" }, FIFTH);
    const dcv = (hit) => defenseOf(preview(nimble, payFor(nimble, asRolled(plan, hit), [])), {}, ruleset).dcv;
    expect([dcv(true), dcv(false)]).toEqual([3, 6]);
  });

  test("is not kept outside a combat", () => {
    expect(
      after(fighter(), null, { maneuver: "haymaker" }, { ...FIFTH, inCombat: false }).system.conditions,
    ).toEqual([]);
  });
});

describe("charges", () => {
  const smg = gun({ charges: 8, spareClips: 1, autofire: 5 });
  const gunman = fighter({}, { weapons: [smg] });

  test("a burst takes what is left, and an empty gun is refused", () => {
    const once = after(gunman, smg);
    expect(planAttack(once, smg, {}, FIFTH).shots).toBe(3);
    expect(() => planAttack(once, smg, { shots: 4 }, FIFTH)).toThrow("FewCharges");
    expect(() => planAttack(after(once, smg), smg, {}, FIFTH)).toThrow("MustReload");
  });

  test("the last charge cannot pay for two plans", () => {
    const plan = planAttack(gunman, smg, {}, FIFTH);
    expect(() => payFor(after(gunman, smg), plan, [])).toThrow("FewCharges");
  });

  test("reloading loses no charge, and restocking brings all back", () => {
    const reloaded = (actor) => preview(actor, reloadClip(actor, smg));
    const first = reloaded(after(gunman, smg));
    expect(chargesOf(first, smg)).toEqual({ left: 8, max: 8, spare: 3, spareClips: 1 });
    const second = reloaded(after(first, smg));
    expect(chargesOf(second, smg)).toMatchObject({ left: 6, spare: 0 });
    expect(() => reloadClip(second, smg)).toThrow("NoClips");
    expect(() => reloadClip(gunman, smg)).toThrow("AlreadyFull");
    expect(chargesOf(preview(second, restock(second)), smg)).toMatchObject({ left: 8, spare: 8 });
  });
});

describe("defending", () => {
  const maneuver = (id: string) => findManeuver(fighter(), id, ruleset);
  const block = maneuver("martialBlock");
  const used = (actor, id, success) =>
    preview(actor, maneuverChange(actor, maneuver(id), { id: "a", success, burnFaces: [] }, FIFTH));
  const blocked = (actor, failures = 0) => used(actor, "martialBlock", failures === 0);
  const ocv = (actor) => totalOf(blockModifiers(actor, block, ruleset));

  test("each further Block takes -2, and a failure ends them until the next Phase", () => {
    expect([fighter(), blocked(fighter()), blocked(blocked(fighter()))].map(ocv)).toEqual([7, 5, 3]);
    expect(() => ocv(blocked(fighter(), 1))).toThrow("BlockFailed");
    expect(ocv(nextPhase(blocked(fighter(), 1)))).toBe(7);
  });

  test("a Recovery brings back nothing from an earlier Phase", () => {
    const recovering = (actor) => preview(nextPhase(actor), dropGuard(nextPhase(actor), 0).change);
    expect(ocv(recovering(blocked(fighter())))).toBe(7);
    expect(ocv(recovering(blocked(fighter(), 1)))).toBe(7);
    expect(endFor(recovering(after(fighter())))).toBe(endFor(fighter()));
  });

  test("a guard taken up before any blow costs no OCV, and is kept for the next Block", () => {
    const guarding = used(fighter(), "block", null);
    expect(ocv(guarding)).toBe(7);
    expect([fighter(), guarding].map((actor) => bestBlock(actor, ruleset))).toEqual([
      "martialBlock",
      "block",
    ]);
  });

  test("a dive ends prone either way, and only a won contest ends a grab", () => {
    expect(statusesOf(used(fighter(), "diveForCover", false), ruleset)).toEqual(["prone"]);
    expect(statusesOf(used(suffering("grabbed"), "escape", false), ruleset)).toEqual(["grabbed"]);
    expect(statusesOf(used(suffering("grabbed"), "escape", true), ruleset)).toEqual([]);
  });

  test("a Dodge costs 1 END and a Martial Dodge none", () => {
    expect(["dodge", "martialDodge"].map((id) => costOfManeuver(fighter(), maneuver(id), FIFTH).end)).toEqual(
      [1, 0],
    );
  });

  test("diving 6 m is a DEX roll at -3", () => {
    expect(totalOf(diveModifiers(fighter(), 6))).toBe(9);
  });

  test("a Martial Escape adds 15 STR, and the defender wins a tied contest", () => {
    expect(escapeDice(fighter(), maneuver("martialEscape"))).toBe("5d6");
    expect([winsContest(3, 3), winsContest(4, 3)]).toEqual([false, true]);
  });
});
