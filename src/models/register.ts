import { POOLS_BY_TYPE } from "./actor.ts";
import { ArmorModel } from "./armor.ts";
import { AttackCardModel } from "./attack-card.ts";
import { CharacterModel } from "./character.ts";
import { BodyStunItem } from "./item.ts";
import { ManeuverModel } from "./maneuver.ts";
import { NoticeModel } from "./notice.ts";
import { PowerModel } from "./power.ts";
import { RulesetCardModel } from "./ruleset-card.ts";
import { SkillModel } from "./skill.ts";
import { VehicleModel } from "./vehicle.ts";
import { WeaponModel } from "./weapon.ts";

export function registerModels(): void {
  CONFIG.Item.documentClass = BodyStunItem;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, vehicle: VehicleModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponModel,
    armor: ArmorModel,
    skill: SkillModel,
    maneuver: ManeuverModel,
    power: PowerModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, {
    attack: AttackCardModel,
    notice: NoticeModel,
    ruleset: RulesetCardModel,
  });
  CONFIG.Actor.trackableAttributes = {
    character: { bar: [...POOLS_BY_TYPE.character], value: [] },
    vehicle: { bar: [...POOLS_BY_TYPE.vehicle], value: [] },
  };
}
