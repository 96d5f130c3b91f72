import { newManeuver, type ManeuverData } from "../../rules/data/maneuver.ts";
import type { Entry } from "../file/entry.ts";
import type { Purchase } from "../file/purchases.ts";
import { baseOf, type Reading } from "./reading.ts";

/** An effect is prose with placeholders. The first sign that it shows decides. */
const SIGNS: [RegExp, ManeuverData["effect"]][] = [
  [/KILLINGDC]/, "killing"],
  [/NNDDC]/, "nnd"],
  [/FLASHDC]/, "flash"],
  [/\[NORMALDC]/, "strike"],
  [/\bblock\b/i, "block"],
  [/\bdodge\b/i, "dodge"],
  [/\bdisarm\b|grab weapon/i, "disarm"],
  [/\bescape\b|vs\.? grabs/i, "escape"],
  [/\bgrab\b/i, "grab"],
  [/STRDC]/, "other"],
  [/\bstrike\b|\[WEAPONDC]|\[DAMAGE]|\bv\/\d/i, "strike"],
];

export function readManeuver(purchase: Purchase, { edition, check }: Reading): ManeuverData | undefined {
  const { entry } = purchase;
  if (entry.tag !== "MANEUVER" && entry.xmlid !== "MANEUVER") return undefined;
  const words = effectOf(entry);
  const effect = SIGNS.find(([sign]) => sign.test(words))?.[1] ?? "other";
  const classes = entry.count("DC");
  const velocity = Number(/\bv\/(\d{1,2})\b/i.exec(words)?.[1] ?? 0);
  if (effect === "other" || entry.isYes("CUSTOM")) check("BS.Import.Check.Maneuver");
  return newManeuver({
    effect,
    ocv: entry.whole("OCV"),
    dcv: entry.whole("DCV"),
    // 5e stores a killing maneuver's classes before it halves them.
    damageClasses: effect === "killing" && edition === "5e" ? Math.floor(classes / 2) : classes,
    addsStrength: !entry.isNo("ADDSTR"),
    velocityPerDie: edition === "5e" ? velocity * 2 : velocity,
    targetFalls: /target falls/i.test(words),
    attackerFalls: /you fall/i.test(words),
    grabs: effect !== "grab" && /\bgrab\b(?! weapon)/i.test(words),
    ranged: /^ranged/i.test(entry.label("CATEGORY")),
    ...baseOf(purchase),
  });
}

/** "Must Follow Block" is no Block. */
function effectOf(entry: Entry): string {
  return (entry.label("EFFECT") || entry.label("WEAPONEFFECT")).replace(/(?:must )?follows? \w+/gi, "");
}
