export const RULESET_IDS = ["gritty", "5e", "6e"] as const;
export type RulesetId = (typeof RULESET_IDS)[number];

export const MULTIPLIER_METHODS = ["rolled", "locations", "flat"] as const;
export type MultiplierMethod = (typeof MULTIPLIER_METHODS)[number];

export const KNOCKBACK_METHODS = ["none", "knockdown", "knockback"] as const;
export type KnockbackMethod = (typeof KNOCKBACK_METHODS)[number];

export interface Ruleset {
  /** The book that it stands on, for the tables that differ between editions. */
  edition: "5e" | "6e";
  /** A location's BODYx multiplies Killing BODY before defenses, not after. */
  bodyMultiplierFirst: boolean;
  /** At BODY 0 a character falls and cannot act. */
  collapses: boolean;
  /** Below -20 STUN there is no Recovery until the GM grants one. */
  outForScene: boolean;
  /** PD and ED count against Killing STUN even with no resistant defense. */
  defenseAlwaysStopsStun: boolean;
  multiplierDie: "d6-1" | "half";
}

const FIFTH: Ruleset = {
  edition: "5e",
  bodyMultiplierFirst: false,
  collapses: false,
  outForScene: false,
  defenseAlwaysStopsStun: false,
  multiplierDie: "d6-1",
};

export const RULESETS: Record<RulesetId, Ruleset> = {
  gritty: { ...FIFTH, bodyMultiplierFirst: true, collapses: true, outForScene: true },
  "5e": FIFTH,
  "6e": { ...FIFTH, edition: "6e", defenseAlwaysStopsStun: true, multiplierDie: "half" },
};
