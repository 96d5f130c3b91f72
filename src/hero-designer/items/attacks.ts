import { strengthDice } from "../../rules/damage/classes.ts";
import { formatDice } from "../../rules/damage/dice.ts";
import { baseCost, damageAdvantages } from "../../rules/damage/points.ts";
import { diceProblem, weaponProblem } from "../../rules/damage/problems.ts";
import { newWeapon, type WeaponData } from "../../rules/data/weapon.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { diceOf, isDiceEnding } from "../file/dice.ts";
import { lookUp } from "../file/entry.ts";
import { modifierOf, type Purchase } from "../file/purchases.ts";
import { readArea } from "./area.ts";
import { AFFECT_DAMAGE, EFFECTS, isStrMinimum, readCharges, readStrMinimum } from "./attack-modifiers.ts";
import { addersCost, advantagesOf, endOf } from "./cost.ts";
import { baseOf, checkAdders, checkOtherModifiers, type Reading } from "./reading.ts";
import { senseOf } from "./senses.ts";
import { targetsIn } from "./targets.ts";

const MELEE = { ranged: false, addsStrength: true };
const TOUCH = { ranged: false };
const ATTACKS: Record<string, Partial<WeaponData>> = {
  ENERGYBLAST: { kind: "normal", against: "energy" },
  HANDTOHANDATTACK: { kind: "normal", ...MELEE },
  TELEKINESIS: { kind: "normal" },
  RKA: { kind: "killing" },
  HKA: { kind: "killing", ...MELEE },
  EGOATTACK: { kind: "normal", against: "mental", noRangePenalty: true },
  DRAIN: { kind: "drain" },
  TRANSFER: { kind: "drain", ...TOUCH },
  AID: { kind: "aid", ...TOUCH },
  SUCCOR: { kind: "aid", ...TOUCH },
  HEALING: { kind: "healing", ...TOUCH },
  FLASH: { kind: "flash" },
  ENTANGLE: { kind: "entangle" },
};
/** Costs of a level that differ from those of the kind of attack that stands in for the power. */
const LEVEL_COSTS: Record<string, number> = { TELEKINESIS: 1.5, TRANSFER: 15, SUCCOR: 5 };
const ALWAYS_READ = ["AOE", "EXPLOSION", "CHARGES"];

export function readAttack(purchase: Purchase, reading: Reading): WeaponData | undefined {
  const bare = bareAttack(purchase, reading);
  if (!bare) return undefined;
  const { entry, modifiers } = purchase;
  const { edition, check } = reading;

  let weapon = bare;
  const automated = new Set(ALWAYS_READ);
  for (const [xmlid, effect] of Object.entries(EFFECTS)) {
    const modifier = modifierOf(purchase, xmlid);
    if (!modifier) continue;
    const fields = effect(modifier, purchase);
    if (Object.keys(fields).length === 0 || weaponProblem({ ...weapon, ...fields })) continue;
    weapon = { ...weapon, ...fields };
    automated.add(xmlid);
  }
  // A thrown weapon is still mostly swung, and only a hand-to-hand attack adds STR.
  if (modifierOf(purchase, "RANGED") && !weapon.addsStrength) {
    weapon.ranged = true;
    automated.add("RANGED");
  }
  checkOtherModifiers(
    { modifiers: modifiers.filter((modifier) => !isStrMinimum(modifier)) },
    automated,
    reading,
  );
  if (entry.isYes("USE_END_RESERVE")) check("BS.Import.Check.EndReserve");

  const extras = entry.adders.filter((adder) => !isDiceEnding(adder.xmlid));
  checkAdders(extras, reading);
  const levelCost = lookUp(LEVEL_COSTS, entry.xmlid);
  const base =
    (levelCost ? Math.ceil(levelCost * entry.levels) : baseCost(bare, edition)) + addersCost(extras);
  weapon = {
    ...weapon,
    ...readArea(purchase, base, reading),
    ...readStrMinimum(purchase, reading),
    ...readCharges(purchase, reading),
    end: endOf(purchase, base, edition, edition === "6e" || entry.xmlid !== "AID"),
  };
  const advantages = advantagesOf(
    modifiers.filter(({ xmlid }) => AFFECT_DAMAGE.has(xmlid)),
    edition,
  );
  // Left null where it can be, so that it follows later edits.
  return advantages === damageAdvantages(weapon, edition) ? weapon : { ...weapon, advantages };
}

/** The attack before its modifiers, or nothing if it has no dice that can be rolled at anything. */
function bareAttack(purchase: Purchase, reading: Reading): WeaponData | undefined {
  const { entry } = purchase;
  const fields = lookUp(ATTACKS, entry.xmlid);
  if (!fields) return undefined;
  const dice = formatDice(entry.xmlid === "TELEKINESIS" ? strengthDice(entry.levels) : diceOf(entry));
  if (dice === "0d6" || diceProblem(dice)) {
    reading.check("BS.Import.Check.Dice");
    return undefined;
  }
  const sfx = entry.label("SFX");
  const weapon = newWeapon({
    dice,
    addsStrength: false,
    ranged: entry.xmlid !== "DRAIN" || reading.edition === "6e",
    standardEffect: entry.isYes("USESTANDARDEFFECT"),
    tags: /^(?:Default|Miscellaneous)$/.test(sfx) ? "" : sfx.toLowerCase().replaceAll("/", ", ").trim(),
    ...fields,
    ...baseOf(purchase, entry.xmlid === "TELEKINESIS" ? `${entry.levels} STR` : undefined),
  });
  const input = entry.label("INPUT");
  if (weapon.kind === "flash") return { ...weapon, sense: senseOf(entry) };
  if (isOneOf(["drain", "aid", "healing"], weapon.kind)) return withTarget(weapon, purchase, reading);
  if (weapon.against === "mental" || !/^(?:PD|ED)$/i.test(input)) return weapon;
  const against = /^E/i.test(input) ? "energy" : "physical";
  // ED is Hero Designer's default, and authors often leave it on swords and guns.
  if (against === "energy" && modifierOf(purchase, "REALWEAPON")) reading.check("BS.Import.Check.Energy");
  return { ...weapon, against };
}

/** What is adjusted is free text, which may name several things, or a power. */
function withTarget(weapon: WeaponData, purchase: Purchase, { check }: Reading): WeaponData | undefined {
  const { entry } = purchase;
  const input = entry.label("INPUT");
  const named = targetsIn(input);
  // 5e Regeneration is built as Healing, but is not rolled.
  if (purchase.modifiers.some(({ xmlid }) => xmlid.startsWith("REGEN"))) return undefined;
  const bodyAndStun = named.length === 2 && named.includes("body") && named.includes("stun");
  if (weapon.kind === "healing" && (input === "" || bodyAndStun || /simpl/i.test(input))) return weapon;
  const affects = named.find(Boolean);
  if (!affects) {
    check("BS.Import.Check.NoTarget");
    return undefined;
  }
  if (named.length > 1 || entry.xmlid === "TRANSFER") {
    check("BS.Import.Check.OneTarget", { characteristic: `BS.Characteristic.${affects}` });
  }
  return { ...weapon, affects };
}
