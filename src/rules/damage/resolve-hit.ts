import type { Character, PlainActor } from "../data/actor.ts";
import type { AttackKind, DamageKind } from "../data/weapon.ts";
import { waking } from "../waking.ts";
import { defenderOf } from "./defender.ts";
import { aid, drain } from "./effects/adjust.ts";
import { breakOut, entangle } from "./effects/entangle.ts";
import { healing } from "./effects/healing.ts";
import { flash, presence } from "./effects/senses.ts";
import type { Landing } from "./effects/shared.ts";
import { wound, type Wound } from "./effects/wound.ts";
import { readStrike, type Rolled } from "./roll.ts";
import { decide, note } from "./steps.ts";
import type { Effect, HitOptions, Strike } from "./strike.ts";

/** Only `rolled` is the attacker's own. All the rest tells something about the target. */
export interface Outcome extends Wound {
  rolled: Rolled;
  /** The figures are given to the target, not taken from it. */
  helpful: boolean;
}

const UNHURT = { body: 0, stun: 0, structure: 0, stunned: false, knockback: null };

const ON_THE_LIVING: Record<
  Exclude<AttackKind, DamageKind | "entangle">,
  (landing: Landing<Character>) => Effect
> = { drain, aid, healing, flash, presence };

/** A Healing or an Aid may wake its target. */
function withWaking({ target, options }: Landing, effect: Effect): Effect {
  const woken = waking(target, effect.change);
  if (!woken) return effect;
  const state = decide(options.overruled, "wakes");
  const steps = [...effect.steps, note("BS.Step.Wakes", state)];
  return { ...effect, steps, change: state.ignored ? effect.change : woken };
}

function effectOf(landing: Landing): Effect | Wound {
  const { strike, target } = landing;
  const { kind } = strike.weapon;
  if (strike.breakOut) return breakOut(landing);
  if (kind === "normal" || kind === "killing") return wound(landing);
  if (kind === "entangle") return entangle(landing);
  if (target.type === "vehicle")
    return { figures: [], steps: [note("BS.Step.VehicleUnaffected")], change: {} };
  return withWaking(landing, ON_THE_LIVING[kind]({ ...landing, target }));
}

/** What any kind of attack does to any actor, with the working. */
export function resolveHit(strike: Strike, target: PlainActor, options: HitOptions): Outcome {
  const { kind } = strike.weapon;
  return {
    ...UNHURT,
    ...effectOf({ strike, target, defender: defenderOf(target, options.now), options }),
    rolled: readStrike(strike, options),
    helpful: kind === "aid" || kind === "healing",
  };
}
