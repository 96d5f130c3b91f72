import type { PlainActor } from "../../data/actor.ts";
import type { Clash } from "../defender.ts";
import { bypassNotes, defenseOn, penetration } from "../defenses.ts";
import { countOf, type Throw } from "../roll.ts";
import { step, type Line, type Step } from "../steps.ts";
import type { HitOptions } from "../strike.ts";
import { openingSteps, weaken } from "../weaken.ts";

export const SECONDS_PER_TURN = 12;

/** A clash with everything that a lasting effect needs. */
export interface Landing<Target extends PlainActor = PlainActor> extends Clash {
  target: Target;
  options: HitOptions;
}

/** The GM's own figure for a line, which ends it. */
export function typedSteps({ typed }: HitOptions, line: Line): Step[] {
  const amount = typed?.[line] ?? null;
  return amount === null ? [] : [step(line, "becomes", amount, "BS.Step.Typed")];
}

export function totalOfThrow({ strike }: Clash): (thrown: Throw) => number {
  return (thrown) => countOf(strike.weapon, thrown).total;
}

export function normalBodyOfThrow({ strike }: Clash): (thrown: Throw) => number {
  return (thrown) => countOf(strike.weapon, thrown).normalBody;
}

/** A roll of effect dice, less the special defense that it meets. */
export function defendedSteps(clash: Clash, line: Line, read: (thrown: Throw) => number): Step[] {
  const weakened = weaken(clash);
  const defense = defenseOn(clash, line);
  const floor = penetration(clash, defense, weakened.left.dice);
  const least = Math.min(read(weakened.left), normalBodyOfThrow(clash)(weakened.left));
  return [
    ...openingSteps(weakened, line, read),
    ...defense.steps,
    ...(floor ? [step(line, "atLeast", least, "BS.Step.Penetrating", floor)] : []),
    ...bypassNotes(clash),
  ];
}
