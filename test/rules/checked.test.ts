import { expect, it } from "vitest";
import { resolveDamage } from "../../src/rules/damage/resolve-damage.ts";

const hit = { kind: "killing", against: "physical", dice: "1d6+1", faces: [4], multiplier: 3 };
const vest = { name: "Vest", rpd: 4, red: 4 };
const target = { pd: 3, ed: 3, armor: [vest] };

it.each([
  ["target.armor.0.rPD: is not a field; did you mean rpd?", hit, { ...target, armor: [{ rPD: 4 }] }],
  ["target.armor.0.rdp", hit, { ...target, armor: [{ rdp: 4 }] }],
  ["target.armor.0.location", hit, { ...target, armor: [{ ...vest, location: [3] }] }],
  ["target.rpd: does not belong here", hit, { pd: 3, ed: 3, rpd: 4 }],
  ["target.armour", hit, { pd: 3, ed: 3, armour: [vest] }],
  ["target: must be an object", hit, []],
  ["hit.armourPiercing", { ...hit, armourPiercing: 1 }, target],
  ["hit.penetration", { ...hit, penetration: 1 }, target],
  ["hit.ruleset", { ...hit, ruleset: "6e" }, target],
  ["options.edition", hit, target, { edition: "6e" }],
  ["options.rule_set", hit, target, { rule_set: "6e" }],
])("refuses by name: %s", (message, ...input) => {
  expect(() => resolveDamage(...input)).toThrow(message);
});

it("passes over harmless extra keys, and armor that is not worn", () => {
  const armor = [
    { ...vest, weight: 3, activation: 0 },
    { rpd: 9, active: false },
  ];
  const marine = { pd: 3, ed: 3, armor, name: "Marine", con: 13, body: 10, end: 20, PD: 3 };
  expect(resolveDamage({ ...hit, name: "Pistol" }, marine)).toMatchObject({ body: 1, stun: 8 });
});
