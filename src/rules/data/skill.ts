import type { Characteristic } from "./characteristic.ts";
import { itemBase, type ItemBase } from "./item.ts";

/** `roll` is an ordinary skill, `levels` Combat Skill Levels, `damageClasses` a martial artist's Extra DCs. */
export const SKILL_KINDS = ["roll", "levels", "damageClasses"] as const;
export const LEVEL_SCOPES = ["all", "handToHand", "ranged", "mental", "named"] as const;
export const LEVEL_USES = ["ocv", "dcv", "damage"] as const;

export interface SkillData extends ItemBase {
  kind: (typeof SKILL_KINDS)[number];
  /** The roll is 9 + this ÷ 5 + levels; with none, it is `baseRoll` + levels. */
  characteristic: Characteristic | null;
  baseRoll: number;
  levels: number;
  /** The attacks that the levels cover. */
  scope: (typeof LEVEL_SCOPES)[number];
  /** The names of the weapons and maneuvers that `named` levels cover. */
  attacks: string[];
  ocvOnly: boolean;
  /** How many of the levels go to each use. Any left over go to OCV. */
  assigned: Record<(typeof LEVEL_USES)[number], number>;
  /** Paramedics: its roll can stabilize the dying. */
  stabilizes: boolean;
}

export function newSkill(fields: Partial<SkillData> = {}): SkillData {
  return {
    kind: "roll",
    characteristic: null,
    baseRoll: 11,
    levels: 0,
    scope: "all",
    attacks: [],
    ocvOnly: false,
    assigned: { ocv: 0, dcv: 0, damage: 0 },
    stabilizes: false,
    ...itemBase(),
    ...fields,
  };
}
