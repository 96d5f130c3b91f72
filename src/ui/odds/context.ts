import { t } from "../../platform/i18n.ts";
import { currentRuleset, setting } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import type { Aim } from "../../rules/damage/locations.ts";
import { chancesAgainst } from "../../rules/damage/odds/chances.ts";
import { damageSpreads, type Intended } from "../../rules/damage/odds/spreads.ts";
import { diceProblem } from "../../rules/damage/problems.ts";
import { doesDamage, whyNoBody, type DamageOptions } from "../../rules/damage/strike.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { chartOf, percent, type Chart } from "./chart.ts";

/** Partials. A window lists them in a part's `templates`. */
export const ODDS_PLOT = templatePath("odds/plot");
export const ODDS_CHANCES = templatePath("odds/chances");

/** A placed shot has paid for its location's multipliers, whatever the setting. */
function worldOptions(aim?: Aim | null): DamageOptions {
  return { ruleset: currentRuleset(), multiplier: aim ? "locations" : setting("stunMultiplier") };
}

export interface OddsPlot {
  /** Empty when there are too many dice. */
  charts: Chart[];
}

/** The STUN and BODY that a weapon does before defenses. Null for an attack that does no damage. */
export function oddsPlot(weapon: WeaponData): OddsPlot | null {
  if (!doesDamage(weapon) || diceProblem(weapon.dice)) return null;
  const spreads = damageSpreads({ weapon }, null, worldOptions());
  const pools = whyNoBody(weapon) ? (["stun"] as const) : (["stun", "body"] as const);
  return { charts: spreads ? pools.map((pool) => chartOf(pool, spreads[pool])) : [] };
}

export interface Prospect {
  strike: Intended;
  target: PlainActor;
  /** The chance to hit, or for a burst the chance of no hit, of one, and so on. */
  toHit: number | number[];
  aim?: Aim | null;
}

export interface OddsChances {
  chances: { name: string; label: string; hint: string; percent: string; width: number }[];
  tooMany: boolean;
}

/** The chances to hit, Stun, knock out and kill. They give away the target's figures. */
export function oddsChances({ strike, target, toHit, aim }: Prospect): OddsChances {
  const hits = typeof toHit === "number" ? [1 - toHit, toHit] : toHit;
  const spreads = damageSpreads(strike, target, worldOptions(aim), aim);
  const { hit, stun, knockOut, kill } = chancesAgainst(spreads ?? { body: [], stun: [] }, target, hits);
  const harms: Record<string, number> =
    target.type === "vehicle" ? { wreck: kill } : { stun, knockOut, kill };
  return {
    chances: Object.entries<number>({ hit, ...(spreads ? harms : {}) }).map(([name, chance]) => ({
      name,
      label: t(`BS.Odds.Chance.${name}`),
      hint: `BS.Odds.Hint.${name}`,
      percent: percent(chance),
      width: Math.round(chance * 100),
    })),
    tooMany: !spreads && doesDamage(strike.weapon),
  };
}
