import { CHARACTERISTICS } from "../../rules/data/characteristic.ts";
import { newSkill, type SkillData } from "../../rules/data/skill.ts";
import { isOneOf } from "../../rules/numbers.ts";
import type { Entry } from "../file/entry.ts";
import type { Purchase } from "../file/purchases.ts";
import { baseOf } from "./reading.ts";

const FAMILIARITY_ROLL = 8;
const PROFICIENCY_ROLL = 10;
/** Skills that name a characteristic in the file, yet are never rolled. */
const UNROLLED =
  /LEVELS$|FAMILIARITY$|^(?:RAPID_ATTACK|TWO_WEAPON|AUTOFIRE_SKILLS|CRAMMING|DEFENSE_MANEUVER|LANGUAGES|MIF$)/;

/** A skill that has a roll. */
export function readSkill(purchase: Purchase): SkillData | undefined {
  const { entry } = purchase;
  if (entry.tag !== "SKILL" || UNROLLED.test(entry.xmlid) || entry.isYes("LEVELSONLY")) return undefined;
  const roll = rollOf(entry);
  return roll && newSkill({ ...baseOf(purchase), ...roll, stabilizes: entry.xmlid === "PARAMEDICS" });
}

function rollOf(entry: Entry): Partial<SkillData> | undefined {
  if (entry.isYes("FAMILIARITY")) return { baseRoll: FAMILIARITY_ROLL };
  if (entry.isYes("PROFICIENCY")) return { baseRoll: PROFICIENCY_ROLL };
  // A custom skill's levels are its price.
  if (entry.xmlid === "CUSTOMSKILL")
    return entry.count("ROLL") > 0 ? { baseRoll: entry.count("ROLL") } : undefined;
  const characteristic = entry.label("CHARACTERISTIC").toLowerCase();
  if (isOneOf(CHARACTERISTICS, characteristic)) return { characteristic, levels: entry.levels };
  return characteristic === "general" ? { levels: entry.levels } : undefined;
}
