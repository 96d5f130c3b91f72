import { setting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { MULTIPLIER_METHODS, RULESET_IDS } from "../../rules/rulesets.ts";
import type { Card } from "./registry.ts";

export const rulesetCard: Card<ChatMessage.OfType<"ruleset">> = {
  template: "cards/ruleset",
  view: () => ({
    context: {
      rulesets: RULESET_IDS.map((id) => ({ id, chosen: id === setting("ruleset") })),
      multipliers: MULTIPLIER_METHODS.map((id) => ({ id, chosen: id === setting("stunMultiplier") })),
    },
  }),
  actions: {
    ruleset: (_message, { dataset }) => game.settings.set(SYSTEM_ID, "ruleset", dataset.id ?? ""),
    multiplier: (_message, { dataset }) => game.settings.set(SYSTEM_ID, "stunMultiplier", dataset.id ?? ""),
  },
};
