import { runningCombatOf } from "../../models/combat.ts";
import { findFigure } from "../../platform/figures.ts";
import { currentRuleset, setting } from "../../platform/settings.ts";
import type { ActingRules } from "../../rules/combat/acting/types.ts";

/** Who fires a vehicle's weapons: this user's own character if it is aboard, or else the driver. */
export function operatorOf(actor: Actor.Implementation): Actor.Implementation {
  if (!actor.isType("vehicle")) return actor;
  const { driver, passengers } = actor.system;
  const own = passengers.find((uuid) => uuid === game.user.character?.uuid);
  return findFigure(own ?? driver)?.actor ?? actor;
}

export function actingRulesFor(actor: Actor.Implementation): ActingRules {
  const operator = operatorOf(actor);
  return {
    ruleset: currentRuleset(),
    tracksEnd: setting("endurance"),
    inCombat: runningCombatOf(operator) !== undefined,
    ...(operator !== actor && operator.plain.type === "character" ? { operator: operator.plain } : {}),
  };
}
