import { martialManeuvers } from "../../../../src/rules/combat/acting/martial.ts";
import { newCondition, type Condition } from "../../../../src/rules/data/condition.ts";
import { newSkill, type SkillData } from "../../../../src/rules/data/skill.ts";
import { newWeapon, type WeaponData } from "../../../../src/rules/data/weapon.ts";
import { RULESETS } from "../../../../src/rules/rulesets.ts";
import { character } from "../../actors.ts";

export const FIFTH = { ruleset: RULESETS["5e"], tracksEnd: true, inCombat: true };
export const SIXTH = { ...FIFTH, ruleset: RULESETS["6e"] };

const MARTIAL_ARTS = Object.entries(martialManeuvers).map(([id, system]) => ({ id, name: id, system }));

/** DEX 15 gives OCV and DCV 5. Every martial maneuver is known. */
export function fighter(characteristics = {}, inventory = {}, data = {}) {
  return character({ dex: 15, ...characteristics }, data, { maneuvers: MARTIAL_ARTS, ...inventory });
}

export function suffering(...conditions: (Condition | Condition["kind"])[]) {
  return fighter(
    {},
    {},
    { conditions: conditions.map((one) => (typeof one === "string" ? newCondition(one) : one)) },
  );
}

export function gun(fields: Partial<WeaponData> = {}) {
  return { id: "gun", name: "Gun", system: newWeapon(fields) };
}

export function blade(fields: Partial<WeaponData> = {}) {
  return { id: "blade", name: "Blade", system: newWeapon({ ranged: false, ...fields }) };
}

export function levels(count: number, assigned = {}, fields: Partial<SkillData> = {}) {
  const system = newSkill({
    kind: "levels",
    levels: count,
    assigned: { ocv: 0, dcv: 0, damage: 0, ...assigned },
    ...fields,
  });
  return { id: "levels", name: "Levels", system };
}
