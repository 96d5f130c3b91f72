import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import {
  AREA_SHAPES,
  ATTACK_KINDS,
  BYPASSES,
  DAMAGE_TYPES,
  newWeapon,
  SENSES,
  WEAPON_SIZES,
} from "../rules/data/weapon.ts";
import { choice, count, decimal, flag, integer, optionalChoice, optionalNumber, text } from "./fields.ts";
import { itemBaseFields } from "./item-base.ts";

const schema = () => {
  const initial = newWeapon();
  return {
    ...itemBaseFields(),
    kind: choice(ATTACK_KINDS, initial.kind),
    against: choice(DAMAGE_TYPES, initial.against),
    dice: text(initial.dice),
    ranged: flag(initial.ranged),
    addsStrength: flag(initial.addsStrength),
    strMinimum: count(),
    ocv: integer(0),
    noRangePenalty: flag(),
    end: count(),
    charges: count(),
    spareClips: count(),
    tags: text(),
    armorPiercing: count(),
    penetrating: count(),
    stunMultiplier: integer(0),
    stunOnly: flag(),
    reducedPenetration: flag(),
    bypass: choice(BYPASSES, initial.bypass),
    bypassDefense: text(),
    doesBody: flag(),
    doubleKnockback: flag(),
    noKnockback: flag(),
    standardEffect: flag(),
    autofire: count(),
    area: choice(AREA_SHAPES, initial.area),
    areaSize: decimal(0, { min: 0 }),
    explosion: flag(),
    falloff: decimal(0, { min: 0 }),
    advantages: optionalNumber({ min: 0 }),
    affects: optionalChoice(CHARACTERISTICS),
    sense: choice(SENSES, initial.sense),
    size: choice(WEAPON_SIZES, initial.size),
    damageBonus: optionalNumber(),
  };
};

export class WeaponModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
