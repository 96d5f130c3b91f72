// Tells the compiler about the system's documents. A feature adds a subtype by merging into one of
// the three lists: `declare module "./configuration.ts" { interface ItemModels { x: typeof X } }`.
import type { BodyStunActor } from "./actor.ts";
import type { ArmorModel } from "./armor.ts";
import type { AttackCardModel } from "./attack-card.ts";
import type { CharacterModel } from "./character.ts";
import type { BodyStunItem } from "./item.ts";
import type { ManeuverModel } from "./maneuver.ts";
import type { NoticeModel } from "./notice.ts";
import type { PowerModel } from "./power.ts";
import type { RulesetCardModel } from "./ruleset-card.ts";
import type { SkillModel } from "./skill.ts";
import type { VehicleModel } from "./vehicle.ts";
import type { WeaponModel } from "./weapon.ts";

export interface ActorModels {
  character: typeof CharacterModel;
  vehicle: typeof VehicleModel;
}

export interface ItemModels {
  weapon: typeof WeaponModel;
  armor: typeof ArmorModel;
  skill: typeof SkillModel;
  maneuver: typeof ManeuverModel;
  power: typeof PowerModel;
}

export interface MessageModels {
  attack: typeof AttackCardModel;
  notice: typeof NoticeModel;
  ruleset: typeof RulesetCardModel;
}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DocumentClassConfig {
    Actor: typeof BodyStunActor<Actor.SubType>;
    Item: typeof BodyStunItem<Item.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: BodyStunActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: BodyStunItem<SubType>;
  }
  interface DataModelConfig {
    Actor: ActorModels;
    Item: ItemModels;
    ChatMessage: MessageModels;
  }
}
