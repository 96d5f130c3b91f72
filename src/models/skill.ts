import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import { LEVEL_SCOPES, LEVEL_USES, newSkill, SKILL_KINDS } from "../rules/data/skill.ts";
import { choice, count, flag, groupOf, integer, list, optionalChoice, text } from "./fields.ts";
import { itemBaseFields } from "./item-base.ts";

const schema = () => {
  const initial = newSkill();
  return {
    ...itemBaseFields(),
    kind: choice(SKILL_KINDS, initial.kind),
    characteristic: optionalChoice(CHARACTERISTICS),
    baseRoll: integer(initial.baseRoll),
    levels: integer(0),
    scope: choice(LEVEL_SCOPES, initial.scope),
    attacks: list(text()),
    ocvOnly: flag(),
    assigned: groupOf(LEVEL_USES, () => count()),
    stabilizes: flag(),
  };
};

export class SkillModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
