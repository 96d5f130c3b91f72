import type { Ruleset } from "../rulesets.ts";
import { statusesOf } from "../statuses.ts";
import type { Situation } from "./contest.ts";
import { SIDES } from "./state.ts";

export interface Fight {
  /** Everyone who ran, flew or rode, and is neither dead nor unconscious. */
  fighters: string[];
  /** Both sides flew, so the rule on weapon sizes still holds. */
  airborne: boolean;
}

export function fightAfter({ lineup }: Situation, ruleset: Ruleset): Fight {
  const fit = lineup
    .flatMap(({ crew }) => crew)
    .filter(({ actor }) => !statusesOf(actor, ruleset).some((s) => s === "dead" || s === "knockedOut"));
  return {
    fighters: [...new Set(fit.map(({ id }) => id))],
    airborne: SIDES.every((side) =>
      lineup.some((entrant) => entrant.side === side && entrant.mode === "flight"),
    ),
  };
}
