import type { ArmorData } from "../../rules/data/armor.ts";
import { modifierOf, type Purchase } from "../file/purchases.ts";
import { listingIn } from "./locations.ts";
import type { Reading } from "./reading.ts";

const [FIRST, LAST] = [3, 18];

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
  const listed = texts.map(listingIn).find(Boolean);
  const locations = listed?.locations ?? [];
  const activation = rollOf(roll?.option ?? "");

  if (locations.length === 0) {
    if (listed !== undefined || sectional) check("BS.Import.Check.Locations");
    return { locations, activation };
  }
  if (listed?.doubtful) check("BS.Import.Check.LocationsDoubt", { list: locations.join(", ") });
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
