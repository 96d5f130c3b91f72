import type { WeaponData } from "../../rules/data/weapon.ts";
import { lookUp, type Entry } from "../file/entry.ts";
import { levelsOf, modifierOf, type Purchase } from "../file/purchases.ts";
import type { Reading } from "./reading.ts";

type Fields = Partial<WeaponData>;

const SHOTS: Record<string, number> = { TWO: 2, THREE: 3, FIVE: 5 };
const MOST_DOUBLINGS = 8;
const STR_MINIMUM = /^STR\.? ?Min[a-z.: ]*(\d{1,3})/i;

/** What each modifier sets, in the order in which they win where two contradict one another. */
export const EFFECTS: Record<string, (modifier: Entry, purchase: Purchase) => Fields> = {
  BOECV: () => ({ against: "mental", noRangePenalty: true }),
  NND: (modifier) => ({ bypass: "nnd", bypassDefense: defenseNamed(modifier) }),
  AVLD: (modifier) => ({ bypass: "avld", bypassDefense: defenseNamed(modifier) }),
  AVAD: (modifier) => ({
    bypass: modifier.adder("NND") ? "nnd" : "avld",
    bypassDefense: defenseNamed(modifier),
  }),
  DOESBODY: () => ({ doesBody: true }),
  STUNONLY: () => ({ stunOnly: true }),
  ARMORPIERCING: (_, purchase) => ({ armorPiercing: levelsOf(purchase, "ARMORPIERCING") }),
  PENETRATING: (_, purchase) => ({ penetrating: levelsOf(purchase, "PENETRATING") }),
  INCREASEDSTUNMULTIPLIER: (_, purchase) => stunMultiplier(purchase),
  DECREASEDSTUNMULTIPLIER: (_, purchase) => stunMultiplier(purchase),
  REDUCEDPENETRATION: () => ({ reducedPenetration: true }),
  NOKB: () => ({ noKnockback: true }),
  DOUBLEKB: ({ option }) => (option === "ONEANDAHALFTIMES" ? {} : { doubleKnockback: true }),
  AUTOFIRE: (modifier) => ({ autofire: shotsOf(modifier) }),
  NORANGE: (_, { entry }) => (entry.xmlid === "HKA" ? {} : { ranged: false }),
  NORANGEMODIFIER: () => ({ noRangePenalty: true }),
  LOS: () => ({ noRangePenalty: true }),
  NOSTRBONUS: () => ({ addsStrength: false }),
};

/** Those that change what the dice do. Added STR is divided by their advantages. */
export const AFFECT_DAMAGE = new Set(
  `AOE ARMORPIERCING AUTOFIRE AVAD AVLD BOECV CONTINUOUS DAMAGEOVERTIME DOESBODY DOESKB DOUBLEKB EXPLOSION
  INCREASEDSTUNMULTIPLIER NND PENETRATING UNCONTROLLED`.split(/\s+/),
);

export function isStrMinimum(modifier: Entry): boolean {
  return modifier.xmlid === "STRMINIMUM" || STR_MINIMUM.test(modifier.label("ALIAS"));
}

export function readStrMinimum({ modifiers }: Purchase, { check }: Reading): Fields {
  const modifier = modifiers.find(isStrMinimum);
  if (!modifier) return {};
  const typed = modifier.label("OPTION_ALIAS");
  const [, low, high] =
    /(\d{1,3})(?: ?- ?(\d+))?/.exec(typed) ?? STR_MINIMUM.exec(modifier.label("ALIAS")) ?? [];
  const strMinimum = Number(low ?? 0);
  // The author left the price band in place of a figure.
  if (low === undefined || high !== undefined) check("BS.Import.Check.StrMinimum", { minimum: strMinimum });
  return modifier.adder("CANNOTADD") ? { strMinimum, addsStrength: false } : { strMinimum };
}

export function readCharges(purchase: Purchase, { check }: Reading): Fields {
  const modifier = modifierOf(purchase, "CHARGES");
  if (!modifier) return {};
  const charges = firstNumber(modifier.label("OPTION_ALIAS"));
  const clips = modifier.adder("CLIPS");
  const isShared = !purchase.entry.modifiers.includes(modifier);
  if (charges === 0 || modifier.adder("BOOSTABLE")) check("BS.Import.Check.Charges");
  else if (isShared) check("BS.Import.Check.SharedCharges");
  if (!clips) return { charges };
  const count =
    firstNumber(clips.label("OPTION_ALIAS")) || firstNumber(clips.label("ALIAS")) || doubled(1, clips);
  return { charges, spareClips: count - 1 };
}

function shotsOf(modifier: Entry): number {
  const doubling = modifier.adder("DOUBLE");
  const bought = lookUp(SHOTS, modifier.option) ?? Math.max(2, firstNumber(modifier.label("OPTION_ALIAS")));
  return doubling ? doubled(bought, doubling) : bought;
}

function doubled(count: number, adder: Entry): number {
  return count * 2 ** Math.min(Math.max(1, adder.levels), MOST_DOUBLINGS);
}

function stunMultiplier(purchase: Purchase): Fields {
  return {
    stunMultiplier:
      levelsOf(purchase, "INCREASEDSTUNMULTIPLIER") - levelsOf(purchase, "DECREASEDSTUNMULTIPLIER"),
  };
}

function defenseNamed(modifier: Entry): string {
  const option = modifier.xmlid === "AVAD" ? "" : modifier.label("OPTION_ALIAS");
  // A label still in square brackets is Hero Designer's prompt, not the author's answer.
  return modifier.label("INPUT") || (option.startsWith("[") ? "" : option) || modifier.label("COMMENTS");
}

function firstNumber(text: string): number {
  return Number(/\d{1,5}/.exec(text.replace(/(?<=\d),(?=\d{3})/g, ""))?.[0] ?? 0);
}
