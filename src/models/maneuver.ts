import { MANEUVER_EFFECTS, newManeuver } from "../rules/data/maneuver.ts";
import { choice, count, flag, integer } from "./fields.ts";
import { itemBaseFields } from "./item-base.ts";

const schema = () => {
  const initial = newManeuver();
  return {
    ...itemBaseFields(),
    effect: choice(MANEUVER_EFFECTS, initial.effect),
    ocv: integer(0),
    dcv: integer(0),
    damageClasses: integer(0),
    addsStrength: flag(initial.addsStrength),
    velocityPerDie: count(),
    targetFalls: flag(),
    attackerFalls: flag(),
    grabs: flag(),
    ranged: flag(),
  };
};

export class ManeuverModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
