import { COSTS } from "../../rules/characteristics.ts";
import { CHARACTERISTICS, MOVEMENTS, type Characteristic } from "../../rules/data/characteristic.ts";
import { newPower, type Bonus, type PowerData } from "../../rules/data/power.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { lookUp } from "../file/entry.ts";
import { modifierOf, startsOn, type Purchase } from "../file/purchases.ts";
import { upkeepOf } from "./cost.ts";
import { baseOf, checkOtherModifiers, type Reading } from "./reading.ts";

type Gains = Partial<Record<Characteristic, number>>;

const CATEGORIES: Record<Purchase["section"], PowerData["category"]> = {
  CHARACTERISTICS: "power",
  SKILLS: "skill",
  MARTIALARTS: "skill",
  PERKS: "perk",
  TALENTS: "talent",
  POWERS: "power",
  DISADVANTAGES: "disadvantage",
  EQUIPMENT: "equipment",
};
const MOVING = /^(?:FLIGHT|GLIDING|SWINGING|TELEPORTATION|TUNNELING|RUNNING|SWIMMING|LEAPING)$/;
const DENSITY: Gains = { str: 5, pd: 1, ed: 1 };
const FIFTH_GROWTH: Gains = { str: 5, body: 1, stun: 1 };
const SIXTH_GROWTH: Gains = { str: 15, con: 5, pre: 5, pd: 3, ed: 3, body: 3, stun: 6, running: 12 };
const SIXTH_SIZES = ["LARGE", "ENORMOUS", "HUGE", "GIGANTIC", "GARGANTUAN", "COLOSSAL"];
const SIZE_COSTS: Record<string, number> = {
  "5e DENSITYINCREASE": 5,
  "6e DENSITYINCREASE": 4,
  "5e GROWTH": 5,
};
const AUTOMATED = new Set(["NOFIGURED"]);

/** Whatever is kept only to be read. */
export function readText(purchase: Purchase, { edition }: Reading): PowerData {
  const { entry, section } = purchase;
  const moves = MOVING.test(entry.xmlid);
  const distance =
    moves && section !== "CHARACTERISTICS"
      ? `${entry.whole("LEVELS")}${edition === "5e" ? '"' : "m"}`
      : undefined;
  return newPower({
    category: moves ? "movement" : CATEGORIES[section],
    active: startsOn(purchase),
    ...baseOf(purchase, distance),
  });
}

/** A power that changes characteristics or the order of acting. */
export function readPower(purchase: Purchase, reading: Reading): PowerData | undefined {
  const fields = effectOf(purchase, reading);
  if (!fields) return undefined;
  checkOtherModifiers(purchase, AUTOMATED, reading);
  return { ...readText(purchase, reading), ...fields };
}

function effectOf(purchase: Purchase, { edition, check }: Reading): Partial<PowerData> | undefined {
  const { entry, section } = purchase;
  const key = entry.xmlid.toLowerCase();
  if (isOneOf(CHARACTERISTICS, key) && section !== "DISADVANTAGES") {
    const feedsFigured = !modifierOf(purchase, "NOFIGURED");
    if (section === "CHARACTERISTICS" && feedsFigured) return undefined;
    // STR and movement pay their END as they are used.
    const cost = key === "str" || isOneOf(MOVEMENTS, key) ? 0 : entry.levels * (COSTS[edition][key] ?? 0);
    const bonuses = [{ characteristic: key, amount: entry.whole("LEVELS") }];
    return { bonuses, feedsFigured, end: upkeepOf(purchase, cost, edition, false) };
  }
  if (entry.xmlid === "LIGHTNING_REFLEXES_ALL") {
    return /^(?:ALL)?$/.test(entry.option) ? { lightningReflexes: entry.levels } : undefined;
  }
  if (entry.xmlid !== "DENSITYINCREASE" && entry.xmlid !== "GROWTH") return undefined;

  const isSixthGrowth = entry.xmlid === "GROWTH" && edition === "6e";
  const steps = isSixthGrowth ? SIXTH_SIZES.indexOf(entry.option) + 1 : entry.levels;
  if (steps === 0) return undefined;
  if (isSixthGrowth) check("BS.Import.Check.Growth");
  const gains = isSixthGrowth ? SIXTH_GROWTH : entry.xmlid === "GROWTH" ? FIFTH_GROWTH : DENSITY;
  const cost = entry.number("BASECOST") + steps * (lookUp(SIZE_COSTS, `${edition} ${entry.xmlid}`) ?? 0);
  return { bonuses: times(gains, steps), feedsFigured: false, end: upkeepOf(purchase, cost, edition, true) };
}

function times(gains: Gains, steps: number): Bonus[] {
  return CHARACTERISTICS.filter((key) => key in gains).map((characteristic) => ({
    characteristic,
    amount: (gains[characteristic] ?? 0) * steps,
  }));
}
