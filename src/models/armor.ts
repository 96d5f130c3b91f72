import { newArmor, VULNERABLE_POOLS } from "../rules/data/armor.ts";
import { DAMAGE_TYPES, SENSES } from "../rules/data/weapon.ts";
import { choice, count, decimal, flag, groupOf, integer, list, text } from "./fields.ts";
import { itemBaseFields } from "./item-base.ts";

const schema = () => {
  const initial = newArmor();
  return {
    ...itemBaseFields(),
    active: flag(initial.active),
    rpd: count(),
    red: count(),
    pd: count(),
    ed: count(),
    mental: count(),
    power: count(),
    flash: count(),
    flashSense: choice(SENSES, initial.flashSense),
    knockbackResistance: count(),
    resistsPd: count(),
    resistsEd: count(),
    hardensPd: count(),
    hardensEd: count(),
    hardened: count(),
    impenetrable: count(),
    reduction: groupOf(DAMAGE_TYPES, () => count(0, 100)),
    reductionResistant: flag(),
    negation: groupOf(DAMAGE_TYPES, () => count()),
    locations: list(integer(10, { min: 3, max: 18 })),
    activation: count(0, 18),
    condition: text(),
    end: count(),
    vulnerability: decimal(initial.vulnerability, { min: 1 }),
    vulnerablePool: choice(VULNERABLE_POOLS, initial.vulnerablePool),
    vulnerableTo: text(),
  };
};

export class ArmorModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
