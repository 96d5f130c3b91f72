import { damageAdvantages, endCost, withAdvantages } from "../../rules/damage/points.ts";
import type { Edition } from "../../rules/data/characteristic.ts";
import { newWeapon, type WeaponData } from "../../rules/data/weapon.ts";
import { sum } from "../../rules/numbers.ts";
import { lookUp, type Entry } from "../file/entry.ts";
import { modifierOf, type Purchase } from "../file/purchases.ts";
import { shapeOf } from "./shapes.ts";

const HARDENING = 0.25;
const PLAIN = newWeapon();

/** Advantages that the file gives no price, as the attack fields that the rules price. */
const UNPRICED: Record<string, (levels: number) => Partial<WeaponData>> = {
  ARMORPIERCING: (armorPiercing) => ({ armorPiercing }),
  PENETRATING: (penetrating) => ({ penetrating }),
  INCREASEDSTUNMULTIPLIER: (stunMultiplier) => ({ stunMultiplier }),
};

/** What an entry's adders add to its cost. */
export function addersCost(adders: Entry[]): number {
  return sum(
    adders.map((adder) => {
      const steps = adder.levels / (adder.number("LVLVAL") || 1);
      return adder.number("BASECOST") + Math.ceil(steps) * adder.number("LVLCOST") + addersCost(adder.adders);
    }),
  );
}

/** The total of the advantages among some modifiers, such as 0.75 for +¾. Limitations do not count. */
export function advantagesOf(modifiers: Entry[], edition: Edition): number {
  return sum(modifiers.map((modifier) => Math.max(0, valueOf(modifier, edition))));
}

function valueOf(modifier: Entry, edition: Edition): number {
  const levels = Math.max(1, modifier.levels);
  const adders = addersCost(modifier.adders);
  const fields = lookUp(UNPRICED, modifier.xmlid)?.(levels);
  if (fields) return damageAdvantages({ ...PLAIN, ...fields }, edition) + adders;
  if (modifier.xmlid === "HARDENED" || modifier.xmlid === "IMPENETRABLE") return HARDENING * levels + adders;
  if (modifier.xmlid === "AOE" && edition === "6e") {
    const size = damageAdvantages(
      { ...PLAIN, area: shapeOf(modifier) ?? "radius", areaSize: levels },
      edition,
    );
    return Math.max(0.25, size + adders);
  }
  const cost = modifier.number("BASECOST");
  // Adders can make a limitation worth less, but seldom turn it into an advantage.
  return cost < 0 && modifier.xmlid !== "CHARGES" ? cost : cost + adders;
}

/** END for one use or one Phase. `usual` says whether such a power costs END unless it says otherwise. */
export function endOf(purchase: Purchase, base: number, edition: Edition, usual: boolean): number {
  const costs = modifierOf(purchase, "COSTSEND");
  const reduced = modifierOf(purchase, "REDUCEDEND");
  const free = !costs && (!usual || modifierOf(purchase, "CHARGES"));
  if (free || reduced?.option === "ZERO" || purchase.entry.isYes("USE_END_RESERVE")) return 0;
  // Reduced Endurance is not itself paid for in END.
  const others = purchase.modifiers.filter((modifier) => modifier !== reduced);
  const full = endCost(withAdvantages(base, advantagesOf(others, edition)));
  const halved = reduced !== undefined || costs?.option === "HALFEND";
  const times = Number(/^\d{1,2}/.exec(modifierOf(purchase, "INCREASEDEND")?.option ?? "")?.[0] ?? 1);
  return (halved ? endCost(full, 2) : full) * times;
}

/** END for each Phase that a power is on. */
export function upkeepOf(purchase: Purchase, base: number, edition: Edition, usual: boolean): number {
  const once =
    modifierOf(purchase, "COSTSEND")?.option === "ACTIVATE" || modifierOf(purchase, "COSTSENDONLYTOACTIVATE");
  return once ? 0 : endOf(purchase, base, edition, usual);
}
