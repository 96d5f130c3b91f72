import type { WeaponData } from "../../rules/data/weapon.ts";
import { lookUp, type Entry } from "../file/entry.ts";

type Shape = Exclude<WeaponData["area"], "none">;

const SHAPES: Record<string, Shape> = {
  RADIUS: "radius",
  NORMAL: "radius",
  HEX: "radius",
  CONE: "cone",
  LINE: "line",
};

/** The shape of an Area of Effect or an Explosion, if it is one that can be placed. */
export function shapeOf(modifier: Entry): Shape | undefined {
  return modifier.option === "" ? "radius" : lookUp(SHAPES, modifier.option);
}
