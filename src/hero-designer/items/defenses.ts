import { METERS_PER_INCH } from "../../rules/damage/points.ts";
import { newArmor, type ArmorData } from "../../rules/data/armor.ts";
import { DAMAGE_TYPES, type DamageType } from "../../rules/data/weapon.ts";
import { isOneOf, recordOf, roundUp, sum } from "../../rules/numbers.ts";
import { BASE_DEFENSE } from "../actor/vehicle.ts";
import { lookUp, type Entry } from "../file/entry.ts";
import { levelsOf, modifierOf, startsOn, type Purchase } from "../file/purchases.ts";
import { briefly } from "../file/wording.ts";
import { addersCost, upkeepOf } from "./cost.ts";
import { readCoverage, rollOf } from "./coverage.ts";
import { baseOf, checkAdders, checkOtherModifiers, type Reading } from "./reading.ts";
import { senseOf } from "./senses.ts";

type Fields = Partial<ArmorData>;

const COMBAT_LUCK = 3;
const RESISTANT_COST = 1.5;
const PARTS = ["PDLEVELS", "EDLEVELS", "MDLEVELS", "POWDLEVELS", "FDLEVELS"];
const AUTOMATED = new Set([
  "HARDENED",
  "IMPENETRABLE",
  "RESISTANT",
  "ACTIVATIONROLL",
  "REQUIRESASKILLROLL",
  "SECTIONAL_DEFENSES",
]);

const DEFENSES: Record<string, (purchase: Purchase, reading: Reading) => Fields | undefined> = {
  ARMOR: protection,
  FORCEFIELD: protection,
  PD: (purchase, { own }) => boughtDefense(purchase, "pd", own.pd),
  ED: (purchase, { own }) => boughtDefense(purchase, "ed", own.ed),
  DEF: vehicleDefense,
  DAMAGERESISTANCE: ({ entry }) => ({
    resistsPd: entry.count("PDLEVELS"),
    resistsEd: entry.count("EDLEVELS"),
  }),
  COMBAT_LUCK: ({ entry }, { edition }) => {
    const points = COMBAT_LUCK * Math.max(1, entry.levels);
    return { rpd: points, red: points, hardened: 1, impenetrable: edition === "6e" ? 1 : 0 };
  },
  MENTALDEFENSE: ({ entry }) => ({ mental: entry.levels }),
  POWERDEFENSE: ({ entry }) => ({ power: entry.levels }),
  FLASHDEFENSE: ({ entry }) => ({ flash: entry.levels, flashSense: senseOf(entry) }),
  KBRESISTANCE: ({ entry }, { edition }) => ({
    knockbackResistance: entry.levels * (edition === "5e" ? METERS_PER_INCH : 1),
  }),
  DAMAGEREDUCTION: reduction,
  DAMAGENEGATION: ({ entry }) => ({
    negation: recordOf(DAMAGE_TYPES, (type) => entry.adder(type.toUpperCase())?.levels ?? 0),
  }),
};

export function readDefense(purchase: Purchase, reading: Reading): ArmorData | undefined {
  const { entry, modifiers } = purchase;
  if (entry.xmlid === "VULNERABILITY") return vulnerability(purchase, reading);
  const fields = lookUp(DEFENSES, entry.xmlid)?.(purchase, reading);
  if (!fields) return undefined;
  const conditions = modifiers.filter(isCondition);
  checkOtherModifiers(
    { modifiers: modifiers.filter((modifier) => !isCondition(modifier)) },
    AUTOMATED,
    reading,
  );
  checkAdders(
    entry.adders.filter((adder) => !isRead(adder, entry)),
    reading,
  );
  const condition = conditions.map(briefly).join("; ").slice(0, 400).trim();
  if (condition) reading.check("BS.Import.Check.Condition", { condition });
  const isField = entry.xmlid === "FORCEFIELD" && reading.edition === "5e";
  return newArmor({
    active: startsOn(purchase),
    hardened: levelsOf(purchase, "HARDENED"),
    impenetrable: levelsOf(purchase, "IMPENETRABLE"),
    end: upkeepOf(purchase, costOf(entry, isField), reading.edition, isField),
    ...readCoverage(purchase, reading),
    ...fields,
    condition,
    ...baseOf(purchase),
  });
}

/** Prose that says when a defense applies, or a skill roll that it needs. */
function isCondition(modifier: Entry): boolean {
  if (modifier.xmlid === "REQUIRESASKILLROLL") return rollOf(modifier.option) === 0;
  const words = briefly(modifier);
  if (/\blocations?\b/i.test(words)) return false;
  if (modifier.xmlid === "MODIFIER") return /\b(?:only|not|vs|versus|against|when|while)\b/i.test(words);
  return /^(?:LIMITEDPOWER|CONDITIONALPOWER|ONLYAGAINSTLIMITEDTYPE)$/.test(modifier.xmlid);
}

/** Whether one of the readers above takes an adder into account. */
function isRead(adder: Entry, entry: Entry): boolean {
  if (entry.xmlid === "DAMAGENEGATION") return isOneOf(DAMAGE_TYPES, adder.xmlid.toLowerCase());
  return lookUp(DEFENSES, entry.xmlid) === protection && adder === entry.adder("FLASHDEFENSE");
}

function costOf(entry: Entry, isField: boolean): number {
  const points = sum(PARTS.map((part) => entry.count(part)));
  if (entry.xmlid === "DAMAGERESISTANCE") return roundUp(points / 2);
  if (points > 0) return Math.ceil(points * (isField ? 1 : RESISTANT_COST));
  return entry.number("BASECOST") + entry.levels + addersCost(entry.adders);
}

function protection({ entry }: Purchase): Fields {
  const flash = entry.adder("FLASHDEFENSE");
  return {
    rpd: entry.count("PDLEVELS"),
    red: entry.count("EDLEVELS"),
    mental: entry.count("MDLEVELS"),
    power: entry.count("POWDLEVELS"),
    flash: Math.max(entry.count("FDLEVELS"), flash?.levels ?? 0),
    flashSense: flash ? senseOf(flash) : "sight",
  };
}

/** Plain PD or ED is a bonus to the characteristic. It is a defense once it has a trait that only armor holds. */
function boughtDefense(purchase: Purchase, key: "pd" | "ed", own: number): Fields | undefined {
  const { entry, modifiers, section } = purchase;
  const resistant = modifierOf(purchase, "RESISTANT") !== undefined;
  const hardened = modifierOf(purchase, "HARDENED", "IMPENETRABLE") !== undefined;
  const base = entry.isYes("ADD_MODIFIERS_TO_BASE") ? Math.max(0, own) : 0;
  const [resists, hardens] = key === "pd" ? ["resistsPd", "hardensPd"] : ["resistsEd", "hardensEd"];
  if (section === "CHARACTERISTICS") {
    // These levels are in the characteristic already.
    return resistant || hardened ? { [resistant ? resists : hardens]: base || entry.levels } : undefined;
  }
  if (!modifiers.some((modifier) => AUTOMATED.has(modifier.xmlid) || isCondition(modifier))) return undefined;
  // Even resistant levels are kept as PD or ED, since they count in that characteristic's total.
  if (resistant) return { [key]: entry.levels, [resists]: entry.levels + base };
  return { [key]: entry.levels, [hardens]: hardened ? base : 0 };
}

/** A 5e vehicle's DEF is both its PD and its ED. */
function vehicleDefense(purchase: Purchase): Fields | undefined {
  const own = BASE_DEFENSE + purchase.entry.levels;
  const pd = purchase.section === "CHARACTERISTICS" ? boughtDefense(purchase, "pd", own) : undefined;
  return pd && { ...pd, ...boughtDefense(purchase, "ed", own) };
}

function reduction({ entry }: Purchase): Fields | undefined {
  const percent = Number(/^LVL(25|50|75)/.exec(entry.option)?.[1] ?? 0);
  const words = `${entry.option} ${entry.label("INPUT")}`.toLowerCase();
  const against = DAMAGE_TYPES.findLast((type) => words.includes(type));
  if (percent === 0 || !against) return undefined;
  return {
    reduction: recordOf(DAMAGE_TYPES, (type: DamageType) => (type === against ? percent : 0)),
    reductionResistant: entry.option.endsWith("RESISTANT"),
  };
}

function vulnerability(purchase: Purchase, { check }: Reading): ArmorData | undefined {
  const { entry } = purchase;
  const multiplier = [...entry.modifiers, ...entry.adders].find(({ xmlid }) => xmlid === "MULTIPLIER");
  const size = multiplier ? `${multiplier.option} ${multiplier.label("OPTION_ALIAS")}`.trim() : "";
  const vulnerableTo = entry.label("INPUT");
  if (!vulnerableTo || /effect/i.test(size)) return undefined;
  const [body, stun] = [/BODY/.test(size), /STUN/.test(size)];
  check("BS.Import.Check.Vulnerability", { tag: vulnerableTo });
  return newArmor({
    vulnerability: /^(?:TWICE|TWO|DOUBLE)|(?<![/\d])2 ?x/i.test(size) ? 2 : 1.5,
    vulnerablePool: body ? (stun ? "both" : "body") : "stun",
    vulnerableTo,
    ...baseOf(purchase),
  });
}
