import { describe, expect, it } from "vitest";
import { defenseTotals } from "../../../src/rules/damage/totals.ts";
import { newPower } from "../../../src/rules/data/power.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets.ts";
import { hit, strike, taken, wearing, working } from "./hits.ts";

/** 28 STUN and 8 BODY. */
const blast = (weapon, rest) => strike("normal", "8d6", [6, 5, 4, 4, 3, 3, 2, 1], weapon, rest);
/** 12 BODY, 36 STUN, and 4 Normal BODY. */
const rifle = (weapon, rest) => strike("killing", "3d6", [6, 4, 2], weapon, rest);

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  const against = (blow, armor, options, ...rest) =>
    taken(blow, wearing(armor, ...rest), { ruleset, ...options });

  it("halves the total defense for Armor Piercing, once, and not what is Hardened", () => {
    const pieces = { a: { rpd: 3 }, b: { rpd: 5 } };
    expect(against(rifle({ armorPiercing: 1 }), pieces)).toEqual([12 - 4, 36 - 6]);
    expect(against(rifle({ armorPiercing: 2 }), pieces)).toEqual([12 - 4, 36 - 6]);
    expect(against(rifle({ armorPiercing: 1 }), { a: { rpd: 8, hardened: 1 } })).toEqual([
      12 - 8,
      36 - 8 - 2,
    ]);
    expect(against(rifle({ armorPiercing: 2 }), { a: { rpd: 8, hardened: 1 } })).toEqual([12 - 4, 36 - 6]);
    expect(against(blast({ armorPiercing: 1 }), { a: { rpd: 37 } })).toEqual([0, 28 - 20]);
  });

  it("lets Penetrating through unless the defense is proof against it", () => {
    const wall = (fields) => ({ wall: { rpd: 50, ...fields } });
    expect(against(rifle({ penetrating: 1 }), wall())).toEqual([4, 4]);
    expect(against(blast({ penetrating: 1 }), wall())).toEqual([0, 8]);
    expect(against(strike("killing", "1", [], { penetrating: 1 }), wall())).toEqual([1, 1]);
    expect(against(rifle({ penetrating: 1 }), wall({ impenetrable: 1 }))).toEqual([0, 0]);
    expect(against(rifle({ penetrating: 2 }), wall({ impenetrable: 1 }))).toEqual([4, 4]);
    expect(against(rifle({ penetrating: 1 }), wall({ hardened: 1 }))).toEqual(
      ruleset === "6e" ? [4, 4] : [0, 0],
    );
    expect(against(rifle({ penetrating: 1 }), { ...wall(), thin: { rpd: 2, impenetrable: 1 } })).toEqual([
      4, 4,
    ]);
  });

  it("makes an NND all or nothing, with a switch for its defense", () => {
    const gas = blast({ bypass: "nnd", bypassDefense: "life support" });
    const target = wearing({ Plate: { rpd: 20, reduction: { physical: 50 } } });
    const breather = {
      ...target,
      powers: [{ id: "p", name: "Life Support: Breathing", system: newPower() }],
    };
    expect(taken(gas, target, { ruleset })).toEqual([0, 28]);
    expect(taken(gas, breather, { ruleset })).toEqual([0, 0]);
    expect(taken(gas, target, { ruleset, overruled: ["force-nnd"] })).toEqual([0, 0]);
    expect(taken(gas, breather, { ruleset, overruled: ["nnd"] })).toEqual([0, 28]);
    expect(against(blast({ bypass: "nnd", doesBody: true }), {})).toEqual([8, 28]);
  });

  it("sets an AVLD against the named defense alone", () => {
    const armor = { Plate: { rpd: 9 }, Ward: { power: 5 } };
    expect(against(blast({ bypass: "avld", bypassDefense: "Power Defense" }), armor)).toEqual([0, 23]);
    expect(against(blast({ bypass: "avld", bypassDefense: "plate" }), armor)).toEqual([0, 19]);
  });

  it("does no BODY when STUN Only or mental, and adds EGO/5 to bought 5e Mental Defense", () => {
    const mind = blast({ against: "mental" });
    expect(against(blast({ stunOnly: true }), {})).toEqual([0, 25]);
    expect(against(blast({ stunOnly: true }), { Plate: { rpd: 23 } })).toEqual([0, 2]);
    expect(against(mind, { Plate: { rpd: 9 } }, {}, { ego: 15 })).toEqual([0, 28]);
    expect(against(mind, { Will: { mental: 5 } }, {}, { ego: 15 })).toEqual([0, 20]);
    expect(against(mind, { Will: { mental: 5 } }, {}, { ego: 15 }, { edition: "6e" })).toEqual([0, 23]);
  });

  it("sets each half of Reduced Penetration against the whole defense", () => {
    const claws = strike("killing", "4d6", [6, 4, 2, 1], { reducedPenetration: true });
    expect(against(claws, { Mail: { rpd: 4 } })).toEqual([10 - 4 + 0, 39 - 7]);
    expect(against(rifle({ reducedPenetration: true }), { Mail: { rpd: 3 } })).toEqual([
      8 - 3 + (4 - 3),
      36 - 6,
    ]);
  });

  it("moves the STUN multiplier by its levels, to no less than 1", () => {
    const multiplier = (levels, rest, method) =>
      hit(rifle({ stunMultiplier: levels }, rest), wearing(), { ruleset, multiplier: method }).rolled
        .multiplier;
    expect(multiplier(0, { multiplierFace: 6 }, "rolled")).toBe(ruleset === "6e" ? 3 : 5);
    expect(multiplier(1, { multiplierFace: 1 }, "rolled")).toBe(2);
    expect(multiplier(1, { location: 4 }, "locations")).toBe(6);
    expect(multiplier(-4, {}, "flat")).toBe(1);
  });

  it("makes existing defense resistant with Damage Resistance, and adds none", () => {
    expect(against(rifle(), { Hide: { resistsPd: 2 } })).toEqual([10, 33]);
    expect(against(rifle(), { Hide: { resistsPd: 9 } })).toEqual([9, 33]);
  });

  it("takes the best Damage Reduction after defenses, and only the resistant kind against Killing", () => {
    const half = { reduction: { physical: 50 } };
    const quarter = { reduction: { physical: 25 }, reductionResistant: true };
    expect(against(blast(), { quarter, half })).toEqual([2, 12]);
    expect(against(rifle(), { half, quarter, Mail: { rpd: 4 } })).toEqual([6, 22]);
    expect(against(blast({ against: "energy" }), { half })).toEqual([5, 25]);
  });

  it("removes dice for Damage Negation", () => {
    expect(against(blast(), { Ward: { negation: { physical: 3 } } })).toEqual([6 - 3, 22 - 3]);
    expect(against(rifle(), { Ward: { rpd: 1, negation: { physical: 1 } } })).toEqual([11 - 1, 33 - 4]);
    expect(against(rifle(), { Ward: { negation: { physical: 9 } } })).toEqual([0, 0]);
  });

  it("multiplies before defenses for a Vulnerability to the attack's effect", () => {
    const weakness = {
      Dry: { vulnerability: 1.5, vulnerablePool: "both", vulnerableTo: "Fire/Heat attacks" },
    };
    expect(against(blast({ tags: "magic, FIRE" }), weakness)).toEqual([12 - 3, 42 - 3]);
    expect(against(blast({ tags: "ice attacks" }), weakness)).toEqual([5, 25]);
    expect(against(blast(), weakness, { overruled: ["force-vulnerable-Dry"] })).toEqual([9, 39]);
  });

  it("drops armor whose activation roll fails, and with it PD against Killing STUN before 6e", () => {
    const shield = { Shield: { rpd: 4, activation: 11 } };
    expect(against(rifle({}, { activations: { Shield: 11 } }), shield)).toEqual([8, 29]);
    expect(against(rifle({}, { activations: { Shield: 12 } }), shield)).toEqual([
      12,
      ruleset === "6e" ? 33 : 36,
    ]);
  });

  it("judges a condition where it can, and leaves a switch", () => {
    const suit = (condition) => ({ Suit: { pd: 10, condition } });
    expect(against(blast(), suit("Only if aware"))).toEqual([0, 15]);
    expect(against(blast(), suit("Only if aware"), { overruled: ["armor-Suit"] })).toEqual([5, 25]);
    expect(against(blast(), suit("Only vs. fire"))).toEqual([5, 25]);
    expect(against(blast({ tags: "fuego" }), suit("Sólo contra el fuego"))).toEqual([0, 15]);
    expect(against(blast({ tags: "fire" }), suit("Does not work against fire"))).toEqual([5, 25]);
  });

  it("scales the blow for the target's state and for maneuvers", () => {
    expect(against(blast({}, { doubled: true }), {})).toEqual([5, 56 - 3]);
    expect(against(blast({}, { pulled: true }), {})).toEqual([4 - 3, 25]);
    expect(against(blast({}, { rolledWith: true }), {})).toEqual([2, 12]);
    expect(against(blast({}, { share: 1 / 3 }), {})).toEqual([3 - 3, 9 - 3]);
  });

  it("uses no location for an area, though sectional armor still counts by coverage", () => {
    const grenade = (location) => blast({ area: "radius" }, { location });
    const helmet = { Helmet: { rpd: 4, locations: [3, 4, 5] } };
    expect(against(grenade(4), helmet, { multiplier: "locations" })).toEqual([1, 21]);
    expect(against(grenade(10), helmet, { multiplier: "locations" })).toEqual([5, 25]);
  });

  it("drops an explosion's highest dice with distance", () => {
    const bomb = (distance) => blast({ area: "radius", areaSize: 16, explosion: true }, { distance });
    const at = (distance) => against(bomb(distance), {}, {}, { pd: 0 });
    expect([at(0), at(1.9), at(4), at(16)]).toEqual([
      [8, 28],
      [8, 28],
      [5, 17],
      [0, 0],
    ]);
  });

  it("wears a Killing explosion down by Damage Classes, or in 6e by whole dice", () => {
    const bomb = (distance) => rifle({ area: "radius", areaSize: 12, explosion: true }, { distance });
    const bodies = [2, 4, 6, 8].map((distance) => against(bomb(distance), {})[0]);
    expect(bodies).toEqual(ruleset === "6e" ? [12, 6, 6, 2] : [2 + 4 + 3, 2 + 4 + 1, 2 + 4, 2 + 2]);
  });
});

it("shows Armor Piercing as defense given back", () => {
  const outcome = hit(
    rifle({ armorPiercing: 1 }),
    wearing({ Mail: { rpd: 6 }, Off: { rpd: 9, active: false } }),
  );
  expect(working(outcome)).toMatchObject({
    body: "12 − 6 Mail + 3 ArmorPiercing",
    stun: "36 − 6 Mail − 3 pd + 4 ArmorPiercing",
  });
});

it("totals the defenses on the chest", () => {
  const target = wearing({
    Vest: { rpd: 4, red: 2, locations: [10] },
    Helmet: { rpd: 6, flash: 3, locations: [4] },
  });
  expect(defenseTotals(target)).toEqual({ pd: 7, ed: 5, rpd: 4, red: 2, mental: 0, power: 0, flash: 3 });
});
