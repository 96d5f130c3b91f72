import type { Clash } from "./defender.ts";
import { bypassNotes } from "./defenses.ts";
import { planDamage, type Planned, type Tally } from "./plan.ts";
import { countOf, multiplierLevels, multiplierOf, rolledBody, type Count, type Throw } from "./roll.ts";
import { applyStep, note, type Step } from "./steps.ts";
import { openingSteps, weaken } from "./weaken.ts";

/** Carries a tally through planned steps, and writes them down if given somewhere to. */
export function follow(plan: readonly Planned[], tally: Tally, count: Count, working?: Step[]): void {
  for (const { step, amountFor, quiet } of plan) {
    const amount = amountFor ? amountFor(tally, count) : step.amount;
    const before = step.line === "body" ? tally.body : tally.stun;
    const after = applyStep(before, step.op, amount);
    if (working && (!quiet || after > Math.max(0, before))) working.push({ ...step, amount });
    if (step.ignored !== null) continue;
    if (step.line === "body") tally.body = after;
    else tally.stun = after;
  }
}

export interface Damage {
  body: number;
  stun: number;
  /** The BODY before defenses, which knockback comes from. */
  force: number;
  steps: Step[];
}

/** The one calculation of Normal and Killing damage. */
export function workDamage(clash: Clash): Damage {
  const { strike, options } = clash;
  const { weapon } = strike;
  const weakened = weaken(clash);
  const multiplier = multiplierOf(strike, options);
  const bodyOf = (thrown: Throw): number => rolledBody(weapon, countOf(weapon, thrown));
  const stunOf = (thrown: Throw): number => countOf(weapon, thrown).total * multiplier;

  const steps = [...openingSteps(weakened, "body", bodyOf), ...openingSteps(weakened, "stun", stunOf)];
  const tally = { body: bodyOf(weakened.left), stun: stunOf(weakened.left) };
  const count = countOf(weapon, weakened.left);
  const { blow, wound } = planDamage(clash, weakened.left.dice);
  follow(blow, tally, count, steps);
  const force = tally.body;
  follow(wound, tally, count, steps);

  steps.push(...bypassNotes(clash));
  if (weapon.kind === "killing" && weapon.stunMultiplier !== 0 && !strike.multiplier) {
    const levels = `${weapon.stunMultiplier > 0 ? "+" : "−"}${Math.abs(weapon.stunMultiplier)}`;
    steps.push(note({ key: "BS.Step.StunMultiplier", data: { levels } }, multiplierLevels(options)));
  }
  return { body: Math.max(0, tally.body), stun: Math.max(0, tally.stun), force, steps };
}
