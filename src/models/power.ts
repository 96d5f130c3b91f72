import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import { newPower, POWER_CATEGORIES } from "../rules/data/power.ts";
import { choice, count, decimal, flag, group, list } from "./fields.ts";
import { itemBaseFields } from "./item-base.ts";

const schema = () => {
  const initial = newPower();
  return {
    ...itemBaseFields(),
    category: choice(POWER_CATEGORIES, initial.category),
    active: flag(initial.active),
    bonuses: list(group({ characteristic: choice(CHARACTERISTICS, "str"), amount: decimal(0) })),
    feedsFigured: flag(initial.feedsFigured),
    end: count(),
    lightningReflexes: count(),
  };
};

export class PowerModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
