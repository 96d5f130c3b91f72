import {
  falloffAtLevel,
  fifthEditionAreaSize,
  METERS_PER_INCH,
  withAdvantages,
} from "../../rules/damage/points.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { modifierOf, type Purchase } from "../file/purchases.ts";
import { briefly } from "../file/wording.ts";
import { advantagesOf } from "./cost.ts";
import type { Reading } from "./reading.ts";
import { shapeOf } from "./shapes.ts";

const MOST_DOUBLINGS = 12;

/** An attack's area. `base` is its cost before advantages. */
export function readArea(purchase: Purchase, base: number, reading: Reading): Partial<WeaponData> {
  const modifier = modifierOf(purchase, "AOE", "EXPLOSION");
  if (!modifier) return {};
  const area = shapeOf(modifier);
  const unread = modifier.adders.filter(
    ({ xmlid }) => !/^(?:EXPLOSION|DOUBLE(?:AREA|RADIUS|LENGTH)?)$/.test(xmlid),
  );
  if (!area || unread.length > 0) {
    reading.check("BS.Import.Check.Area", {
      list: [modifier, ...unread.slice(0, 5)].map(briefly).join("; "),
    });
  }
  if (!area) return {};

  if (modifier.xmlid === "EXPLOSION") {
    // With no size of its own, it grows with any dice that are added.
    return {
      area,
      explosion: true,
      falloff: modifier.levels > 1 ? falloffAtLevel(area, modifier.levels) : 0,
    };
  }
  if (reading.edition === "6e") {
    return {
      area,
      explosion: modifier.adder("EXPLOSION") !== undefined,
      areaSize: Math.max(1, modifier.levels),
    };
  }
  if (modifier.option === "HEX") return { area, areaSize: METERS_PER_INCH / 2 };
  const others = purchase.modifiers.filter((other) => other !== modifier);
  const size = fifthEditionAreaSize(area, withAdvantages(base, advantagesOf(others, "5e")));
  const doublings = modifier.adders.find(({ xmlid }) => xmlid.startsWith("DOUBLE"))?.levels ?? 0;
  return { area, areaSize: size * 2 ** Math.min(doublings, MOST_DOUBLINGS) };
}
