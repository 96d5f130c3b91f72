import { damageBonusOf } from "../../../rules/chase/weapons.ts";
import { formatDice, parseDice } from "../../../rules/damage/dice.ts";
import { areaMeters } from "../../../rules/damage/points.ts";
import { diceProblem, weaponProblem } from "../../../rules/damage/problems.ts";
import {
  AREA_SHAPES,
  ATTACK_KINDS,
  BYPASSES,
  DAMAGE_KINDS,
  DAMAGE_TYPES,
  newWeapon,
  SENSES,
  WEAPON_SIZES,
  type WeaponData,
} from "../../../rules/data/weapon.ts";
import { isOneOf } from "../../../rules/numbers.ts";
import { ANY_CHARACTERISTIC, characteristicLabel, COUNT, grouping, MODIFIER, senseLabel } from "./common.ts";
import { check, number, override, prose, select, text, TICKED, type Field } from "./field.ts";
import { option, type Form } from "./form.ts";

const damages = ({ kind }: WeaponData): boolean => isOneOf(DAMAGE_KINDS, kind);
const adjusts = ({ kind }: WeaponData): boolean => isOneOf(["drain", "aid", "healing"], kind);

/** A distance of 0 follows the rules, so it is shown as a blank. */
function meters(
  key: "areaSize" | "falloff",
  extras: Pick<Field<WeaponData>, "placeholder" | "when">,
): Field<WeaponData> {
  return {
    ...number<WeaponData, typeof key>(key, { ...COUNT, fractional: true }, extras),
    show: (weapon) => String(weapon[key] || ""),
  };
}

function usualSize(weapon: WeaponData): number | string {
  return weapon.area === "none" || diceProblem(weapon.dice) ? "" : areaMeters(weapon, weapon.area);
}

export const WEAPON_FORM: Form<WeaponData> = {
  blank: newWeapon(),
  problem: weaponProblem,
  sections: {
    main: [
      text("dice", (typed) => formatDice(parseDice(typed))),
      select("kind", ATTACK_KINDS, (kind) => `BS.Choice.kind.${kind}`),
      select("against", DAMAGE_TYPES, (type) => `BS.Choice.against.${type}`),
      select("affects", ANY_CHARACTERISTIC, characteristicLabel, { when: adjusts }),
      select("sense", SENSES, senseLabel, {
        when: ({ kind }) => kind === "flash",
      }),
    ],
    switches: [
      check("ranged"),
      check("addsStrength", { when: (weapon) => !weapon.ranged && damages(weapon) }),
    ],
    chase: [
      select("size", WEAPON_SIZES, (size) => `BS.Choice.size.${size}`),
      override("damageBonus", MODIFIER, {
        placeholder: (weapon) => (diceProblem(weapon.dice) ? "" : damageBonusOf(weapon)),
      }),
    ],
    prose: [prose("description")],
  },
  options: [
    option(number("charges", COUNT), "6", number("spareClips", COUNT)),
    option(number("end", COUNT), "1"),
    option(number("ocv", MODIFIER), "1"),
    option(number("strMinimum", COUNT), "10"),
    option(number("autofire", COUNT), "5"),
    option(
      select("area", AREA_SHAPES, (shape) => `BS.Choice.area.${shape}`),
      "radius",
      meters("areaSize", { placeholder: usualSize }),
      check("explosion"),
      meters("falloff", { when: ({ explosion }) => explosion }),
    ),
    option(number("armorPiercing", COUNT), "1"),
    option(number("penetrating", COUNT), "1"),
    option(number("stunMultiplier", MODIFIER), "1"),
    option(
      select("bypass", BYPASSES, (bypass) => `BS.Choice.bypass.${bypass}`),
      "nnd",
      text("bypassDefense"),
    ),
    option(check("stunOnly"), TICKED),
    option(check("doesBody"), TICKED),
    option(check("reducedPenetration"), TICKED),
    option(check("doubleKnockback"), TICKED),
    option(check("noKnockback"), TICKED),
    option(check("noRangePenalty"), TICKED),
    option(check("standardEffect"), TICKED),
    option(text("tags")),
    option(override("advantages", { min: 0, max: 99, fractional: true })),
    grouping(),
  ],
};
