import { sum } from "../numbers.ts";
import { itemLabel, itemSwitch, type Clash } from "./defender.ts";
import { METERS_PER_INCH } from "./points.ts";
import { decide, step, sumOf, type Step } from "./steps.ts";
import { doesDamage, whyNoBody, type HitOptions, type Strike } from "./strike.ts";

/** The target falls. If it is thrown too, physical Normal damage follows. */
export interface Knockback {
  meters: number;
  /** Dice for striking an obstacle, which can do no more than its DEF and BODY. */
  obstacleDice: number;
  /** Dice for landing on open ground. */
  groundDice: number;
}

/** How many d6 are taken from the BODY. Null when the strike knocks nobody back. */
export function knockbackDice(strike: Strike, { knockback }: Pick<HitOptions, "knockback">): number | null {
  const { weapon } = strike;
  const forceful = doesDamage(weapon) && weapon.against !== "mental" && whyNoBody(weapon) === null;
  const onSelf = strike.breakOut === true || (strike.share ?? 1) !== 1;
  if (knockback === "none" || !forceful || weapon.noKnockback || onSelf) return null;
  const more = Number(weapon.kind === "killing") + Number(strike.martial ?? false);
  return Math.max(0, 2 + more - Number(strike.rolledWith ?? false) + (strike.knockbackModifier ?? 0));
}

/** The sum is in inches, as the dice are, and its last step turns it into meters. */
export function workKnockback(
  clash: Clash,
  force: number,
  options: HitOptions,
): { knockback: Knockback | null; steps: Step[] } {
  const { strike, defender } = clash;
  const count = knockbackDice(strike, options);
  const faces = strike.knockbackFaces ?? [];
  if (count === null || faces.length < count || force === 0 || defender.vehicle) {
    return { knockback: null, steps: [] };
  }

  const doubling = decide(options.overruled, "doubleKnockback");
  const steps = [
    step("knockback", "start", force),
    ...(strike.weapon.doubleKnockback
      ? [step("knockback", "times", 2, "BS.Step.DoubleKnockback", doubling)]
      : []),
    step("knockback", "minus", sum(faces.slice(0, count)), { key: "BS.Step.KnockbackDice", data: { count } }),
    ...defender.armor
      .filter(({ system }) => system.knockbackResistance > 0)
      .map((item) => {
        const inches = item.system.knockbackResistance / METERS_PER_INCH;
        return step("knockback", "minus", inches, itemLabel(clash, item), itemSwitch(clash, item, false));
      }),
  ];
  const margin = sumOf(steps, "knockback");
  if (margin < 0) return { knockback: null, steps };

  const inches = options.knockback === "knockback" ? margin : 0;
  if (inches > 0) steps.push(step("knockback", "times", METERS_PER_INCH, "BS.Step.Meters"));
  const meters = inches * METERS_PER_INCH;
  return {
    knockback: { meters, obstacleDice: Math.floor(inches), groundDice: Math.floor(inches / 2) },
    steps,
  };
}
