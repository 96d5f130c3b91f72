import type { ItemData } from "../../hero-designer/types.ts";
import { iconPath, type ICONS } from "../../platform/icons.ts";
import type { AttackKind, WeaponData } from "../../rules/data/weapon.ts";

type Icon = keyof typeof ICONS;

const EFFECT_ICONS: Partial<Record<AttackKind, Icon>> = {
  healing: "stabilized",
  flash: "blind",
  entangle: "entangled",
};

/** Every attack would otherwise show a pistol. */
export function withIcon(item: ItemData): ItemData {
  return item.type === "weapon" ? { ...item, img: iconPath(iconOf(item.system)) } : item;
}

function iconOf({ kind, against, ranged }: WeaponData): Icon {
  if (kind === "killing") return ranged ? "weapon" : "blade";
  if (kind === "normal" && against !== "mental" && !ranged) return "strike";
  return EFFECT_ICONS[kind] ?? "power";
}
