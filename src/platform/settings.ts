import { isOneOf, keysOf, recordOf } from "../rules/numbers.ts";
import {
  KNOCKBACK_METHODS,
  MULTIPLIER_METHODS,
  RULESET_IDS,
  RULESETS,
  type Ruleset,
} from "../rules/rulesets.ts";
import { SYSTEM_ID } from "./system.ts";

/** The first choice is the default. */
const CHOICES = {
  ruleset: RULESET_IDS,
  stunMultiplier: MULTIPLIER_METHODS,
  knockback: KNOCKBACK_METHODS,
  healingPeriod: ["month", "week"],
  vehicleDamage: ["one", "remainder"],
} as const;

const SWITCHES = { endurance: true, attackersApply: false, autoApply: false, showDamage: false };

type Choice = keyof typeof CHOICES;
type Switch = keyof typeof SWITCHES;
export type Settings = { [Key in Choice]: (typeof CHOICES)[Key][number] } & typeof SWITCHES;

declare module "fvtt-types/configuration" {
  interface SettingConfig
    extends Record<`body-stun.${Choice}`, string>, Record<`body-stun.${Switch}`, boolean> {}
}

export function registerSettings(onChange: () => void): void {
  const common = (
    key: string,
  ): { name: string; hint: string; scope: "world"; config: true; onChange: () => void } => ({
    name: `BS.Setting.${key}.Name`,
    hint: `BS.Setting.${key}.Hint`,
    scope: "world",
    config: true,
    onChange,
  });
  for (const key of keysOf(CHOICES)) {
    const choices = recordOf<string, string>(CHOICES[key], (choice) => `BS.Setting.${key}.${choice}`);
    game.settings.register(SYSTEM_ID, key, {
      ...common(key),
      type: String,
      choices,
      default: CHOICES[key][0],
    });
  }
  for (const key of keysOf(SWITCHES)) {
    game.settings.register(SYSTEM_ID, key, { ...common(key), type: Boolean, default: SWITCHES[key] });
  }
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key];
export function setting(key: keyof Settings): string | boolean {
  const stored = game.settings.get(SYSTEM_ID, key);
  if (!isOneOf(keysOf(CHOICES), key)) return stored;
  return isOneOf<string>(CHOICES[key], stored) ? stored : CHOICES[key][0];
}

export function currentRuleset(): Ruleset {
  return RULESETS[setting("ruleset")];
}
