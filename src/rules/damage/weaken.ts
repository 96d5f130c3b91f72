import type { Phrase } from "../refusal.ts";
import { addDamageClasses, classesPerDie, NORMAL_DIE } from "./classes.ts";
import { itemLabel, itemSwitch, type Clash } from "./defender.ts";
import { bypassOf } from "./defenses.ts";
import { faceCount } from "./dice.ts";
import { areaMeters, FALLOFF_METERS, shapeOf } from "./points.ts";
import { throwOf, type Throw } from "./roll.ts";
import { decide, step, type Line, type Step, type Switch } from "./steps.ts";
import { doesDamage } from "./strike.ts";

/** Something that takes dice away before they are counted. */
interface Loss extends Switch {
  label: Phrase;
  left: Throw;
}

export interface Weakened {
  thrown: Throw;
  losses: Loss[];
  left: Throw;
}

/** The highest dice go first. */
function afterFalloff({ strike: { weapon, distance = 0 }, options }: Clash, { dice, faces }: Throw): Throw {
  const perDie = classesPerDie(weapon);
  const byDice = options.ruleset.edition === "6e";
  const shape = shapeOf(weapon) ?? "radius";
  const reach = distance / areaMeters(weapon, shape);
  const lost = byDice
    ? perDie * Math.floor(faceCount(dice) * reach + 1e-9)
    : Math.floor(distance / FALLOFF_METERS[shape] + 1e-9);
  if (lost === 0) return { dice, faces };

  const left = addDamageClasses(dice, -lost, perDie);
  const lowestFirst = faces.slice(0, dice.whole).toSorted((a, b) => a - b);
  // Where a Damage Class is less than a die, the highest die that remains is worn down instead of dropped.
  const kept = byDice || perDie === NORMAL_DIE ? lowestFirst.slice(0, left.whole) : lowestFirst;
  return { dice: left, faces: [...kept, ...faces.slice(dice.whole)] };
}

/** Damage Negation, then the distance from an explosion. */
export function weaken(clash: Clash): Weakened {
  const { strike, defender, options } = clash;
  const { weapon, distance = 0 } = strike;
  const thrown = throwOf(strike);
  const losses: Loss[] = [];
  let left = thrown;
  const lose = (loss: Loss): void => {
    losses.push(loss);
    if (loss.ignored === null) left = loss.left;
  };

  const negated = doesDamage(weapon) && bypassOf(clash) === "none" && !strike.breakOut;
  for (const item of negated ? defender.armor : []) {
    const levels = item.system.negation[weapon.against];
    if (levels <= 0) continue;
    lose({
      ...itemSwitch(clash, item, weapon.against !== "mental"),
      label: itemLabel(clash, item),
      left: { ...left, dice: addDamageClasses(left.dice, -levels, classesPerDie(weapon)) },
    });
  }
  if (weapon.explosion && distance > 0) {
    lose({
      ...decide(options.overruled, "explosion"),
      label: { key: "BS.Step.Falloff", data: { meters: Math.floor(distance) } },
      left: afterFalloff(clash, { dice: left.dice, faces: left.faces.slice(0, faceCount(left.dice)) }),
    });
  }
  return { thrown, losses, left };
}

/** How a line begins: what was rolled, and what is left after each loss of dice. */
export function openingSteps(
  { thrown, losses }: Weakened,
  line: Line,
  read: (thrown: Throw) => number,
): Step[] {
  return [
    step(line, "start", read(thrown)),
    ...losses.map((loss) => step(line, "becomes", read(loss.left), loss.label, loss)),
  ];
}
