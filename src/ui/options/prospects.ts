import { metersBetween } from "../../platform/distance.ts";
import { mayObserve, nameFor, type Figure } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { aimAt, type Aimed } from "../../rules/combat/acting/aim.ts";
import {
  chancesOfHits,
  neededToHit,
  NEVER_ROLLED,
  type AttackOdds,
} from "../../rules/combat/acting/attack-roll.ts";
import type { AttackPlan } from "../../rules/combat/acting/types.ts";
import { powersAreDown } from "../../rules/damage/defender.ts";
import { workingOf } from "../acting/working.ts";
import { oddsChances, type OddsChances } from "../odds/context.ts";
import type { Request } from "./fields.ts";

interface Prospect {
  name: string;
  needs?: string;
  /** What this target adds to the OCV. */
  lines?: object[];
  odds?: Pick<OddsChances, "chances">;
}

/** How the attack stands against each target, as far as this user may know. */
export function prospectsOf({ attacker, targets, area }: Request, plan: AttackPlan): Prospect[] {
  if (NEVER_ROLLED.includes(plan.weapon.kind)) return targets.map((target) => ({ name: nameFor(target) }));
  if (!area) return targets.map((target) => direct(attacker, plan, target));
  const aimed = aimAt(plan, null, area.meters, currentRuleset());
  const point = { name: t("BS.Acting.Step.Point"), needs: needsOf(plan, aimed), lines: linesOf(aimed) };
  return [point, ...targets.map((target) => caught(plan, target))];
}

function direct(attacker: Figure, plan: AttackPlan, target: Figure): Prospect {
  const aimed = aimAt(plan, target.actor.plain, metersBetween(attacker, target), currentRuleset());
  const known = { name: nameFor(target), lines: linesOf(aimed) };
  if (!mayObserve(target.actor)) return known;
  const odds = oddsAgainst(plan, target, aimed, chancesOfHits(oddsOf(plan, aimed)));
  return { ...known, needs: needsOf(plan, aimed), odds };
}

/** Where a miss would scatter to is not known yet, so these odds are for a direct hit. */
function caught(plan: AttackPlan, target: Figure): Prospect {
  const name = nameFor(target);
  if (!mayObserve(target.actor)) return { name };
  const odds = oddsAgainst(plan, target, aimAt(plan, target.actor.plain, null, currentRuleset()), 1);
  const chances = odds.chances.filter((chance) => chance.name !== "hit");
  return { name, needs: t("BS.Options.IfCaught"), odds: { ...odds, chances } };
}

function oddsAgainst(
  plan: AttackPlan,
  target: Figure,
  { defense }: Aimed,
  toHit: number | number[],
): Pick<OddsChances, "chances"> {
  const strike = {
    weapon: plan.weapon,
    doubled: defense.doublesStun,
    pulled: plan.effects.halvesBody,
    powersDown: powersAreDown(target.actor.plain, game.time.worldTime),
  };
  const odds = oddsChances({ strike, target: target.actor.plain, toHit, aim: plan.aim || null });
  return plan.effects.damages ? odds : { chances: odds.chances.filter(({ name }) => name === "hit") };
}

function oddsOf({ shots, effects }: AttackPlan, { ocv, defense }: Aimed): AttackOdds {
  return { ocv, dcv: defense.dcv, shots, onlyThree: effects.onlyThree };
}

function linesOf({ modifiers }: Aimed): object[] {
  return workingOf(modifiers, { signsAll: true });
}

function needsOf(plan: AttackPlan, aimed: Aimed): string {
  const value = plan.mental ? "BS.Characteristic.dmcv" : "BS.Characteristic.dcv";
  return t("BS.Options.Needs", { value, dcv: aimed.defense.dcv, needed: neededToHit(oddsOf(plan, aimed)) });
}
