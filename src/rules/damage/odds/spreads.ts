import type { PlainActor } from "../../data/actor.ts";
import { defenderOf, newDefender, type Clash } from "../defender.ts";
import { faceCount, formatDice, parseDice } from "../dice.ts";
import type { Aim } from "../locations.ts";
import { planDamage, type Planned } from "../plan.ts";
import { countOf, multiplierOf, rolledBody, type Count } from "../roll.ts";
import { doesDamage, type DamageOptions, type Strike } from "../strike.ts";
import { weaken } from "../weaken.ts";
import { follow } from "../work.ts";
import { circumstances } from "./circumstances.ts";
import { addChance, countsOf, type Likely, type Spread } from "./counts.ts";

/** A bound on the work, so that no input can freeze a page. */
const MOST_RESOLUTIONS = 400_000;

/** A strike before any die is rolled. */
export type Intended = Pick<Strike, "weapon" | "doubled" | "powersDown" | "pulled" | "rolledWith">;

export interface Spreads {
  body: Spread;
  stun: Spread;
}

/** Circumstances that treat every roll of the damage dice alike. */
interface Case {
  plan: Planned[];
  multiplier: number;
  counts: Likely<Count>[];
  chance: number;
}

/** Whether Negation leaves a pip of a d6-1 depends on a die that is otherwise not counted. */
function byWornDie({ value: strike, chance }: Likely<Strike>): Likely<Strike>[] {
  const dice = parseDice(strike.weapon.dice);
  const showing = (face: number): Strike => ({
    ...strike,
    faces: new Array<number>(faceCount(dice)).fill(face),
  });
  return dice.extra === "minusOne"
    ? [
        { value: showing(1), chance: chance / 6 },
        { value: showing(2), chance: (chance * 5) / 6 },
      ]
    : [{ value: strike, chance }];
}

function casesOf(strikes: Likely<Strike>[], { defender, options }: Omit<Clash, "strike">): Case[] | null {
  const cases = new Map<string, Case>();
  const countsByDice = new Map<string, Likely<Count>[]>();
  let resolutions = 0;
  const negates = defender.armor.some(({ system }) => Object.values(system.negation).some(Boolean));
  for (const { value: strike, chance } of negates ? strikes.flatMap(byWornDie) : strikes) {
    const { weapon } = strike;
    const clash = { strike, defender, options };
    const { left } = weaken(clash);
    const { blow, wound } = planDamage(clash, left.dice);
    const plan = [...blow, ...wound].filter(({ step }) => step.ignored === null);
    const multiplier = multiplierOf(strike, options);
    const dice = formatDice(left.dice);
    const key = [dice, multiplier, ...plan.map(({ step }) => `${step.line}${step.op}${step.amount}`)].join();

    const known = cases.get(key);
    if (known) {
      known.chance += chance;
      continue;
    }
    const counts = weapon.standardEffect
      ? [{ value: countOf(weapon, left), chance: 1 }]
      : (countsByDice.get(dice) ?? countsOf(weapon, left.dice));
    resolutions += counts?.length ?? Infinity;
    if (!counts || resolutions > MOST_RESOLUTIONS) return null;
    countsByDice.set(dice, counts);
    cases.set(key, { plan, multiplier, counts, chance });
  }
  return [...cases.values()];
}

/**
 * The exact chance of each amount of BODY and STUN from one hit, by the plan that resolves real hits.
 * A null target has no defenses. Null if the attack does no damage or has too many outcomes to work out.
 */
export function damageSpreads(
  intended: Intended,
  target: PlainActor | null,
  options: DamageOptions,
  aim?: Aim | null,
): Spreads | null {
  const { weapon } = intended;
  const strikes = doesDamage(weapon) ? circumstances({ ...intended, faces: [] }, target, options, aim) : null;
  const cases =
    strikes && casesOf(strikes, { defender: target ? defenderOf(target) : newDefender(), options });
  if (!cases) return null;

  const spreads: Spreads = { body: [], stun: [] };
  for (const { plan, multiplier, counts, chance } of cases) {
    for (const { value: count, chance: rolled } of counts) {
      const tally = { body: rolledBody(weapon, count), stun: count.total * multiplier };
      follow(plan, tally, count);
      addChance(spreads.body, Math.max(0, tally.body), chance * rolled);
      addChance(spreads.stun, Math.max(0, tally.stun), chance * rolled);
    }
  }
  return spreads;
}
