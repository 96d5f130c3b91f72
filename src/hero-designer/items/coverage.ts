import { range } from "../../rules/numbers.ts";
import type { ArmorData } from "../../rules/data/armor.ts";
import { modifierOf, type Purchase } from "../file/purchases.ts";
import type { Reading } from "./reading.ts";

const [FIRST, LAST] = [3, 18];
const LOCATIONS = /\bloc(?:ation)?s*\b[.:\s]{0,5}(\d(?:[\d\s,&–—-]|and|to){0,200})/i;

/** Where a defense protects, and on what roll. Neither has a field of its own in the file. */
export function readCoverage(
  purchase: Purchase,
  { check }: Reading,
): Pick<ArmorData, "locations" | "activation"> {
  const roll = modifierOf(purchase, "ACTIVATIONROLL", "REQUIRESASKILLROLL");
  const sectional = modifierOf(purchase, "SECTIONAL_DEFENSES");
  const texts = [
    ...purchase.modifiers.flatMap((modifier) =>
      ["COMMENTS", "OPTION_ALIAS", "ALIAS"].map((name) => modifier.label(name)),
    ),
    purchase.entry.notes,
    purchase.name,
  ];
  const listed = texts.map((text) => LOCATIONS.exec(text)?.[1]).find(Boolean);
  const locations = locationsIn(listed ?? "");
  const activation = rollOf(roll?.option ?? "");

  if (locations.length === 0) {
    if (listed !== undefined || sectional) check("BS.Import.Check.Locations");
    return { locations, activation };
  }
  if (sectional || activation === 0) return { locations, activation };
  // Authors price partial coverage as an activation roll. To ask for both would count it twice.
  check("BS.Import.Check.RollIsCoverage", { roll: activation });
  return { locations, activation: 0 };
}

/** The number of an activation roll; 0 for a skill roll. */
export function rollOf(option: string): number {
  const roll = /^\d+$/.test(option) ? Number(option) : 0;
  return roll >= FIRST && roll <= LAST ? roll : 0;
}

function locationsIn(list: string): number[] {
  const spans = [...list.replace(/\s+/g, " ").matchAll(/(\d+)(?: ?(?:[–—-]|to) ?(\d+))?/g)].map(
    ([, from, to]) => {
      const ends = [Number(from), Number(to ?? from)];
      return { low: Math.min(...ends), high: Math.max(...ends) };
    },
  );
  return range(FIRST, LAST).filter((roll) => spans.some(({ low, high }) => low <= roll && roll <= high));
}
