import { actingRulesFor } from "../../../actions/attack/acting-rules.ts";
import { phraseOf, say, signed, t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import { currentRuleset } from "../../../platform/settings.ts";
import { chargesOf, type Charges } from "../../../rules/combat/acting/charges.ts";
import { isAttack, maneuversOf, type Maneuver } from "../../../rules/combat/acting/maneuvers.ts";
import { previewAttack } from "../../../rules/combat/acting/plan.ts";
import type { AttackPlan } from "../../../rules/combat/acting/types.ts";
import { areaMeters, shapeOf } from "../../../rules/damage/points.ts";
import type { Owned } from "../../../rules/data/item.ts";
import { DAMAGE_KINDS, type WeaponData } from "../../../rules/data/weapon.ts";
import { isOneOf } from "../../../rules/numbers.ts";
import { WEAPON_FORM } from "../forms/weapon.ts";
import { figure, joined, optionsInUse, rowOf, type Row } from "./rows.ts";

interface AttackRow extends Row {
  detail: string;
  dice?: string;
  figures?: string;
  charges?: Charges | null;
  reloads?: boolean;
}

/** What a row shows in its own place, or leaves to the weapon's sheet. */
const NOT_LISTED = ["charges", "spareClips", "end", "ocv", "advantages", "slot"];
const AREA_FIELDS = ["area", "areaSize", "explosion", "falloff"];

/** A character's first attack is always the unarmed Strike. */
export function attackRows(actor: Actor.Implementation): AttackRow[] {
  const { plain } = actor;
  const strike = { id: "", name: t("BS.Maneuver.Name.strike"), img: iconPath("strike") };
  return [
    ...(plain.type === "character" ? [attackRow(actor, strike, null)] : []),
    ...plain.weapons.map((weapon) => ({
      ...attackRow(actor, rowOf(actor, weapon), weapon),
      charges: chargesOf(plain, weapon),
      reloads: weapon.system.charges > 0 && weapon.system.spareClips > 0,
    })),
  ];
}

export function maneuverRows(actor: Actor.Implementation): AttackRow[] {
  return maneuversOf(actor.plain, currentRuleset())
    .filter(({ group }) => group === "martial")
    .map((maneuver): AttackRow => {
      const row = rowOf(actor, { id: maneuver.id, name: say(maneuver.name) });
      const values = [
        figure("BS.Characteristic.ocv", signed(maneuver.ocv)),
        figure("BS.Characteristic.dcv", signed(maneuver.dcv)),
      ];
      const detail = joined([...values, say(maneuver.summary)]);
      const strikes = isAttack(maneuver) && !maneuver.ranged;
      return { ...(strikes ? attackRow(actor, row, null, maneuver) : row), detail };
    });
}

/** What a plain drag would do. */
export function plainAttack(
  actor: Actor.Implementation,
  weapon: Owned<WeaponData> | null,
  maneuver?: string,
): AttackPlan {
  return previewAttack(actor.plain, weapon, { maneuver }, actingRulesFor(actor));
}

function attackRow(
  actor: Actor.Implementation,
  row: Row,
  weapon: Owned<WeaponData> | null,
  maneuver?: Maneuver,
): AttackRow {
  let plan: AttackPlan;
  try {
    plan = plainAttack(actor, weapon, maneuver?.id);
  } catch (error) {
    // A macro may have stored dice that cannot be read. The sheet must open, so that they can be mended.
    return { ...row, detail: say(phraseOf(error)) };
  }
  const { system } = weapon ?? { system: plan.weapon };
  return {
    ...row,
    detail: joined([
      kindOf(system),
      system.ranged && t("BS.Field.ranged.Label"),
      ...areaOf(system),
      ...optionsInUse(WEAPON_FORM, system, [...NOT_LISTED, ...AREA_FIELDS]),
    ]),
    dice: plan.weapon.dice,
    figures: joined([
      figure(plan.mental ? "BS.Characteristic.omcv" : "BS.Characteristic.ocv", plan.ocv),
      plan.cost.end > 0 && figure("BS.Pool.end", plan.cost.end),
    ]),
  };
}

/** Such as "Radius 12 m", whether the size was typed or follows from the dice. */
function areaOf(weapon: WeaponData): (string | false)[] {
  const shape = shapeOf(weapon);
  if (!shape) return [];
  const { explosion, falloff } = weapon;
  const fades = explosion && falloff > 0 && currentRuleset().edition === "5e";
  return [
    t("BS.Sheet.Area", { shape: `BS.Choice.area.${shape}`, meters: areaMeters(weapon, shape) }),
    explosion && t("BS.Field.explosion.Label"),
    fades && t("BS.Sheet.Falloff", { meters: falloff }),
  ];
}

function kindOf({ kind, against, affects, sense }: WeaponData): string {
  const label = `BS.Choice.kind.${kind}`;
  if (isOneOf(DAMAGE_KINDS, kind))
    return t("BS.Sheet.Damage", { kind: label, against: `BS.Card.Against.${against}` });
  if (kind === "flash") return joined([t(label), t(`BS.Choice.sense.${sense}`)]);
  return joined([t(label), affects !== null && t(`BS.Characteristic.${affects}`)]);
}
