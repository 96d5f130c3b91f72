import { t } from "../../platform/i18n.ts";
import { meanOf } from "../../rules/damage/odds/chances.ts";
import type { Spread } from "../../rules/damage/odds/counts.ts";
import { clamp, range, sum } from "../../rules/numbers.ts";

const MOST_BARS = 40;

export interface Chart {
  pool: string;
  label: string;
  average: string;
  /** The chart in words, for those who cannot see it. */
  summary: string;
  least: number;
  most: number;
  bars: { height: number; hint: string }[];
}

/** Whole percents, which never round a possibility to 0 or a doubt to 100. */
export function percent(chance: number): string {
  const format = new Intl.NumberFormat(game.i18n.lang, { style: "percent" });
  const shown = format.format(clamp(chance, 0.01, 0.99));
  if (chance <= 0 || chance > 1 - 1e-12) return format.format(Math.round(chance));
  if (chance < 0.005) return `<${shown}`;
  return chance >= 0.995 ? `>${shown}` : shown;
}

export function chartOf(pool: "body" | "stun", spread: Spread): Chart {
  const least = spread.findIndex((chance) => chance > 0);
  const most = spread.length - 1;
  const span = Math.ceil((most - least + 1) / MOST_BARS);
  const bins = range(0, Math.floor((most - least) / span)).map((nth) => {
    const from = least + nth * span;
    return { from, chance: sum(spread.slice(from, from + span)) };
  });
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const label = t(`BS.Pool.${pool}`);
  const mean = meanOf(spread).toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
  return {
    pool,
    label,
    average: t("BS.Odds.Average", { mean }),
    summary: t("BS.Odds.Summary", { pool: label, least, most, mean }),
    least,
    most,
    bars: bins.map(({ from, chance }) => ({
      height: chance > 0 ? Math.max(2, Math.round((chance / tallest) * 100)) : 0,
      hint: t("BS.Odds.OrMore", { amount: from, pool: label, chance: percent(sum(spread.slice(from))) }),
    })),
  };
}
