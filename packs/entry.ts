import { LOCATIONS, type LocationId } from "../src/rules/damage/locations.ts";
import { type ArmorData, newArmor } from "../src/rules/data/armor.ts";
import { newWeapon, type WeaponData } from "../src/rules/data/weapon.ts";

/** Words in both languages, or a key of the language files. */
export type Text = readonly [en: string, es: string] | `BS.${string}`;

/** A compendium's actor or item, before a language is chosen. Its id follows from its key, so keep keys stable. */
export interface Entry {
  type: string;
  /** A name in game-icons.net. */
  icon: string;
  name: Text;
  system: (say: (text: Text) => string) => object;
  items?: Record<string, Entry>;
}

type WeaponFields = Partial<Omit<WeaponData, "description" | "tags">> & { description: Text; tags?: Text };
type ArmorFields = Partial<Omit<ArmorData, "description">> & { description: Text };

export function weapon(
  icon: string,
  name: Text,
  { description, tags = ["", ""], ...fields }: WeaponFields,
): Entry {
  return {
    type: "weapon",
    icon,
    name,
    system: (say) => newWeapon({ ...fields, description: say(description), tags: say(tags) }),
  };
}

export function melee(icon: string, name: Text, fields: WeaponFields): Entry {
  return weapon(icon, name, { ranged: false, ...fields });
}

export function armor(icon: string, name: Text, { description, ...fields }: ArmorFields): Entry {
  return {
    type: "armor",
    icon,
    name,
    system: (say) => newArmor({ ...fields, description: say(description) }),
  };
}

export function covering(...locations: LocationId[]): number[] {
  return locations.flatMap((id) => LOCATIONS[id].rolls);
}
