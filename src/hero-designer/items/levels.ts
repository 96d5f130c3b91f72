import { KILLING_DIE } from "../../rules/damage/classes.ts";
import { newSkill, type SkillData } from "../../rules/data/skill.ts";
import { lookUp, type Entry } from "../file/entry.ts";
import type { Purchase } from "../file/purchases.ts";
import type { AttackNames } from "./attack-names.ts";
import { baseOf, type Reading } from "./reading.ts";

/** The label under which every martial maneuver is found. */
export const MARTIAL = "Martial Maneuvers";

const SCOPES: Record<string, SkillData["scope"]> = {
  ALL: "all",
  DCV: "all",
  HTH: "handToHand",
  RANGED: "ranged",
  MENTAL: "mental",
};
/** Breadths that span or split our scopes: the nearest one, for the GM to check. */
const NEAR_SCOPES: Record<string, SkillData["scope"]> = {
  HTHRANGED: "all",
  HTHMENTAL: "handToHand",
  MENTALRANGED: "ranged",
  TWOOCV: "all",
  TWODCV: "all",
  HTHDCV: "all",
};
const EXTRA_CLASSES: Record<string, SkillData["scope"]> = { EXTRADC: "handToHand", RANGEDDC: "ranged" };
const FILLER = /^(?:(?:\+?\d+|OCV|with|all|any|the|an?|his|her|their)\s+)+/i;

/** Combat Skill Levels, Extra Damage Classes and Weapon Master. */
export function readLevels(purchase: Purchase, reading: Reading, names: AttackNames): SkillData | undefined {
  const { entry, available, slot } = purchase;
  // Levels have no switch, so those that count only some of the time are left as text.
  if (!available || slot) return undefined;
  const base = { ...baseOf(purchase), levels: entry.levels };
  const extraScope = lookUp(EXTRA_CLASSES, entry.xmlid);
  if (extraScope) return newSkill({ ...base, kind: "damageClasses", scope: extraScope });
  if (entry.xmlid === "WEAPON_MASTER") {
    const levels = KILLING_DIE * Math.max(1, entry.levels);
    return newSkill({ ...base, ...namedIn(entry, reading, names), kind: "damageClasses", levels });
  }
  if (!/^(?:MENTAL_)?COMBAT_LEVELS$/.test(entry.xmlid) || entry.option === "DECV") return undefined;
  return newSkill({
    ...base,
    ...breadthOf(purchase, reading, names),
    kind: "levels",
    ocvOnly: /^SINGLE|OCV$/.test(entry.option),
    assigned: { ocv: 0, dcv: entry.option.endsWith("DCV") ? entry.levels : 0, damage: 0 },
  });
}

function breadthOf(purchase: Purchase, reading: Reading, names: AttackNames): Partial<SkillData> {
  const { entry, compound } = purchase;
  // Levels built into a weapon are for that weapon, whatever breadth they were priced at.
  const builtIn = compound && !entry.option.endsWith("DCV") ? names.exactly(compound) : [];
  if (builtIn.length > 0) return { scope: "named", attacks: builtIn };

  const scope =
    entry.xmlid === "MENTAL_COMBAT_LEVELS" && entry.option === "BROAD"
      ? "mental"
      : lookUp(SCOPES, entry.option);
  if (scope) return { scope };
  const nearScope = lookUp(NEAR_SCOPES, entry.option);
  if (nearScope) {
    reading.check("BS.Import.Check.LevelsBreadth");
    return { scope: nearScope };
  }
  return namedIn(entry, reading, names);
}

/** The attacks that an entry covers are custom adders that bear their names, or else free text. */
function namedIn(entry: Entry, { check }: Reading, names: AttackNames): Partial<SkillData> {
  const listed = entry.adders.map((adder) => adder.label("ALIAS"));
  const prose = [entry.label("OPTION_ALIAS"), entry.label("INPUT"), entry.label("NAME")]
    .flatMap((text) => [text, ...text.split(/[,;&]| and | or /)])
    .map((text) => text.trim().replace(FILLER, ""));
  const guesses = listed.length === 0 && entry.option !== "MARTIAL";
  const attacks = [
    ...(entry.option === "MARTIAL" ? names.exactly(MARTIAL) : []),
    // A listed name that is no item's may be a standard maneuver's, such as Strike.
    ...listed.flatMap((label) => (names.exactly(label).length > 0 ? names.exactly(label) : label || [])),
    ...(guesses ? prose.flatMap((label) => names.find(label)) : []),
  ];
  if (attacks.length === 0) check("BS.Import.Check.LevelsUnmatched");
  else if (guesses) check("BS.Import.Check.LevelsGuessed", { list: [...new Set(attacks)].join(", ") });
  return { scope: "named", attacks: [...new Set(attacks)] };
}
