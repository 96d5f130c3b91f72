import { range } from "../numbers.ts";
import type { Phrase } from "../refusal.ts";
import { addDamageClasses, classesPerDie, NORMAL_DIE } from "./classes.ts";
import { itemLabel, itemSwitch, type Clash } from "./defender.ts";
import { bypassOf } from "./defenses.ts";
import { faceCount, type Dice } from "./dice.ts";
import { areaMeters, falloffMeters, shapeOf } from "./points.ts";
import { countOf, throwOf, type Throw } from "./roll.ts";
import { decide, step, type Line, type Step, type Switch } from "./steps.ts";
import { doesDamage } from "./strike.ts";

const SIDES = 6;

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

/**
 * What so many lost Damage Classes leave of the dice. `faceAt` gives the face of the die being worn down: a d6-1 that
 * showed nothing leaves no pip behind, so that a loss never adds to a roll.
 */
function wornDown(
  { strike: { weapon } }: Clash,
  dice: Dice,
  lost: number,
  faceAt: (index: number) => number | undefined,
): Dice {
  const left = addDamageClasses(dice, -lost, classesPerDie(weapon));
  const spent = dice.extra === "minusOne" && left.extra === "pip" && faceAt(left.whole) === 1;
  return spent ? { ...left, extra: "none" } : left;
}

/** Negation comes before the roll, so it takes the last dice whatever they show. */
function afterNegation(clash: Clash, { dice, faces }: Throw, levels: number): Throw {
  return { dice: wornDown(clash, dice, levels, (index) => faces[index]), faces };
}

/** Of the dice that Negation leaves, the highest go first. */
function afterFalloff(clash: Clash, thrown: Throw, negated: number): Throw {
  const { weapon, distance = 0 } = clash.strike;
  const { dice, faces } = afterNegation(clash, thrown, negated);
  const perDie = classesPerDie(weapon);
  const byDice = clash.options.ruleset.edition === "6e";
  const shape = shapeOf(weapon) ?? "radius";
  const lost = byDice
    ? perDie * Math.floor((faceCount(dice) * distance) / areaMeters(weapon, shape) + 1e-9)
    : Math.floor(distance / falloffMeters(weapon, shape) + 1e-9);
  if (lost === 0) return { dice, faces };

  const lowestFirst = faces.slice(0, dice.whole).toSorted((a, b) => a - b);
  const ending = faces.slice(dice.whole, faceCount(dice));
  // Where a Damage Class is less than a die, the lowest of the dice that go is worn down instead of dropped.
  const wears = !byDice && perDie !== NORMAL_DIE;
  const endingAt = (whole: number): number =>
    Math.min(SIDES, ...ending, ...(wears || ending.length === 0 ? lowestFirst.slice(whole) : []));
  const left = wornDown(clash, thrown.dice, negated + lost, endingAt);
  return { dice: left, faces: [...lowestFirst.slice(0, left.whole), endingAt(left.whole)] };
}

/** Damage Negation, then the distance from an explosion. */
export function weaken(clash: Clash): Weakened {
  const { strike, defender, options } = clash;
  const { weapon, distance = 0 } = strike;
  const thrown = throwOf(strike);
  const losses: Loss[] = [];

  let negated = 0;
  const negates = doesDamage(weapon) && bypassOf(clash) === "none" && !strike.breakOut;
  for (const item of negates ? defender.armor : []) {
    const levels = item.system.negation[weapon.against];
    if (levels <= 0) continue;
    const state = itemSwitch(clash, item, weapon.against !== "mental");
    losses.push({
      ...state,
      label: itemLabel(clash, item),
      left: afterNegation(clash, thrown, negated + levels),
    });
    if (state.ignored === null) negated += levels;
  }
  if (weapon.explosion && distance > 0) {
    // Negation may have taken a low die that the distance would have kept, and must not cost the target for it.
    const left = range(0, Math.min(negated, (thrown.dice.whole + 1) * classesPerDie(weapon)))
      .map((levels) => afterFalloff(clash, thrown, levels))
      .reduce((least, next) => (countOf(weapon, next).total <= countOf(weapon, least).total ? next : least));
    losses.push({
      ...decide(options.overruled, "explosion"),
      label: { key: "BS.Step.Falloff", data: { meters: Math.floor(distance) } },
      left,
    });
  }
  return { thrown, losses, left: losses.findLast(({ ignored }) => ignored === null)?.left ?? thrown };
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
