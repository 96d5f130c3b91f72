import { currentRuleset } from "../../../platform/settings.ts";
import { figureCharacteristics } from "../../../rules/characteristics.ts";
import { defenseOf } from "../../../rules/combat/acting/defense.ts";
import { defenseTotals } from "../../../rules/damage/totals.ts";
import type { Character, PlainActor, Vehicle } from "../../../rules/data/actor.ts";
import type { Characteristic } from "../../../rules/data/characteristic.ts";
import { named } from "../forms/field.ts";

export interface Figure {
  label: string;
  hint: string;
  value: number;
}

function characteristic(key: Characteristic, value: number): Figure {
  return { label: `BS.Characteristic.${key}`, hint: `BS.Sheet.Meaning.${key}`, value };
}

/** DCV and defenses as they stand now, with conditions, levels and armor. */
function standing(actor: PlainActor): Figure[] {
  const { pd, ed, rpd, red } = defenseTotals(actor);
  const resistant =
    actor.type === "vehicle"
      ? []
      : [
          { ...named("rpd"), value: rpd },
          { ...named("red"), value: red },
        ];
  return [
    characteristic("dcv", defenseOf(actor, {}, currentRuleset()).dcv),
    characteristic("pd", pd),
    characteristic("ed", ed),
    ...resistant,
  ];
}

export function characterFigures(character: Character): Figure[] {
  const { values } = figureCharacteristics(character);
  return [
    characteristic("ocv", values.ocv),
    ...standing(character),
    ...(["spd", "dex", "con", "rec"] as const).map((key) => characteristic(key, values[key])),
  ];
}

export function vehicleHeaderFigures(vehicle: Vehicle): Figure[] {
  const { maneuverability, armor } = vehicle.system;
  return [
    { ...named("maneuverability"), value: maneuverability },
    { ...named("plating"), value: armor },
    ...standing(vehicle),
  ];
}

/** The unusual defenses are listed only for those who have them. */
export function defenseFigures(actor: PlainActor): Figure[] {
  const totals = defenseTotals(actor);
  return [
    ...(["pd", "ed"] as const).map((key) => characteristic(key, totals[key])),
    ...(["rpd", "red", "mental", "power", "flash"] as const)
      .filter((key) => totals[key] > 0)
      .map((key) => ({ ...named(key), value: totals[key] })),
  ];
}
