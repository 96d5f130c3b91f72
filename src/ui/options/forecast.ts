import { actingRulesFor, operatorOf } from "../../actions/attack/acting-rules.ts";
import { planOf } from "../../actions/attack/attack.ts";
import type { Figure } from "../../platform/figures.ts";
import { phraseOf, say, t } from "../../platform/i18n.ts";
import { attemptOf } from "../../rules/combat/acting/attempt.ts";
import { burnDice } from "../../rules/combat/acting/cost.ts";
import { levelsOf, skillsCovering } from "../../rules/combat/acting/levels.ts";
import type { AttackChoices, AttackPlan } from "../../rules/combat/acting/types.ts";
import { LEVEL_USES } from "../../rules/data/skill.ts";
import { DAMAGE_KINDS } from "../../rules/data/weapon.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { workingOf } from "../acting/working.ts";
import type { Request } from "./fields.ts";
import { prospectsOf } from "./prospects.ts";

/** More would not fit, nor be read. */
const TARGETS_SHOWN = 3;

/** What the attack would be with these choices, or why it cannot be made. */
export function forecastOf(
  request: Request,
  choices: AttackChoices,
): { problem?: string } & Record<string, unknown> {
  const { attacker, weapon, targets } = request;
  try {
    const plan = planOf({ attacker, weapon, targets, choices });
    const { maneuver, combined, covered } = attemptOf(
      attacker.actor.plain,
      weapon,
      choices,
      actingRulesFor(attacker.actor),
    );
    const operator = operatorOf(attacker.actor);
    const levels = operator.isOwner ? skillsCovering(operator.plain, "levels", covered) : [];
    return {
      summary: [maneuver, ...combined].map(({ summary }) => say(summary)).join(" "),
      levels: levels
        .filter(({ system }) => !system.ocvOnly && system.levels > 0)
        .map(({ id, name, system }) => ({
          id,
          name,
          uses: LEVEL_USES.map((use) => ({ use, count: levelsOf(system)[use] })),
        })),
      figures: figuresOf(attacker, plan),
      targets: prospectsOf({ ...request, targets: targets.slice(0, TARGETS_SHOWN) }, plan),
      moreTargets: Math.max(0, targets.length - TARGETS_SHOWN),
    };
  } catch (error) {
    return { problem: say(phraseOf(error)) };
  }
}

function figuresOf({ actor }: Figure, plan: AttackPlan): object[] {
  const { cost, weapon, effects } = plan;
  const burn = burnDice(actor.plain, plan);
  const kind = effects.damages
    ? `BS.Options.Kind.${isOneOf(DAMAGE_KINDS, weapon.kind) ? weapon.kind : "effect"}`
    : "BS.Characteristic.str";
  const costs = [
    ...(cost.charges > 0
      ? [{ label: t(cost.charges === 1 ? "BS.Options.Charge" : "BS.Options.Charges"), amount: cost.charges }]
      : []),
    ...(burn > 0 ? [{ label: t("BS.Options.Burns"), amount: `${burn}d6`, grave: true }] : []),
  ];
  const working = (lines: AttackPlan["modifiers"]): object[] => (lines.length > 1 ? workingOf(lines) : []);
  return [
    {
      id: "ocv",
      label: t(plan.mental ? "BS.Characteristic.omcv" : "BS.Characteristic.ocv"),
      value: plan.ocv,
      lines: working(plan.modifiers),
    },
    {
      id: "dice",
      label: t(kind),
      value: weapon.dice,
      lines: working(plan.damageSteps),
      unit: t("BS.Card.DamageClasses"),
    },
    { id: "end", label: t("BS.Pool.end"), value: cost.end, lines: costs },
  ];
}
