import * as v from "valibot";
import { defend } from "../../actions/acting/defend.ts";
import { areaFor } from "../../actions/area.ts";
import { attack } from "../../actions/attack/attack.ts";
import { figureOf, targetedFigures, type Figure } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { findManeuver, isAttack, suits, usesVelocity } from "../../rules/combat/acting/maneuvers.ts";
import { inMeters, inUnits } from "../../rules/combat/acting/range.ts";
import { METERS_PER_INCH } from "../../rules/damage/points.ts";
import { Refusal } from "../../rules/refusal.ts";
import { askAttackOptions } from "../options/ask.ts";

const DiveForm = v.object({ distance: v.pipe(v.number(), v.minValue(1)) });

/** Uses a standard maneuver, or a martial one by its item's id. Options open with Shift, or when the maneuver needs a figure. */
export async function useManeuver(
  actor: Actor.Implementation,
  id: string,
  { shiftKey = false }: { shiftKey?: boolean } = {},
  targets: Figure[] = targetedFigures(),
): Promise<void> {
  const maneuver = findManeuver(actor.plain, id, currentRuleset());
  if (!isAttack(maneuver)) {
    const meters = id === "diveForCover" ? await askDiveMeters() : 0;
    if (meters !== null) await defend(actor, id, { meters });
    return;
  }
  const weapon = suits(maneuver, null)
    ? null
    : actor.plain.weapons.find(({ system }) => suits(maneuver, system));
  if (weapon === undefined) throw new Refusal("BS.Acting.Refusal.NoSuitableWeapon");
  const attacker = figureOf(actor);
  const area = weapon ? areaFor({ attacker, weapon: weapon.system, targets }) : undefined;
  const asks =
    shiftKey ||
    weapon !== null ||
    maneuver.repeats ||
    (usesVelocity(maneuver) && maneuver.group !== "martial");
  const choices = asks
    ? await askAttackOptions(attacker, weapon, targets, { maneuver: id, area })
    : { maneuver: id };
  if (choices) await attack({ attacker, weapon, choices, targets, area });
}

async function askDiveMeters(): Promise<number | null> {
  const ruleset = currentRuleset();
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("acting/dive"), {
    label: t("BS.Options.DiveDistance", { unit: `BS.Options.Unit.${ruleset.edition}` }),
    distance: inUnits(METERS_PER_INCH, ruleset),
  });
  const typed: unknown = await foundry.applications.api.DialogV2.input({
    window: { title: "BS.Maneuver.Name.diveForCover" },
    classes: ["body-stun"],
    content,
    ok: { label: "BS.Options.Roll" },
  });
  if (!typed) return null;
  if (!v.is(DiveForm, typed)) throw new Refusal("BS.Acting.Refusal.NoDistance");
  return inMeters(typed.distance, ruleset);
}
