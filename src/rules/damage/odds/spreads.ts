import type { PlainActor } from "../../data/actor.ts";
import { sum } from "../../numbers.ts";
import { defenderOf, newDefender, type Clash } from "../defender.ts";
import { formatDice } from "../dice.ts";
import { extraDice } from "../extra-dice.ts";
import { locationRoll, type Aim } from "../locations.ts";
import { planDamage, type Planned } from "../plan.ts";
import { countOf, multiplierOf, rolledBody, type Count } from "../roll.ts";
import { doesDamage, type DamageOptions, type Strike } from "../strike.ts";
import { weaken } from "../weaken.ts";
import { follow } from "../work.ts";
import { addChance, countsOf, FACES, totalsOfDice, type Likely, type Spread } from "./counts.ts";

/** Bounds on the work, so that no input can freeze a page. */
const MOST_CIRCUMSTANCES = 1024;
const MOST_RESOLUTIONS = 400_000;

/** A strike before any die is rolled. */
export type Intended = Pick<Strike, "weapon" | "doubled" | "pulled" | "rolledWith">;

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

/** Every way that the dice besides the damage dice can fall. Null if there are too many. */
function circumstances(
  strike: Strike,
  target: PlainActor | null,
  options: DamageOptions,
  aim?: Aim | null,
): Likely<Strike>[] | null {
  const { location, multiplier, activations } = extraDice(
    strike,
    target,
    { ...options, knockback: "none" },
    aim,
  );
  const threeDice = totalsOfDice(3);
  const forks: Likely<Partial<Strike>>[][] = activations.map((id) => {
    const needed = target?.armor.find((item) => item.id === id)?.system.activation ?? 0;
    return [
      { value: { activations: { [id]: needed } }, chance: sum(threeDice.slice(0, needed + 1)) },
      { value: { activations: { [id]: needed + 1 } }, chance: sum(threeDice.slice(needed + 1)) },
    ];
  });
  if (multiplier)
    forks.push(FACES.map((face) => ({ value: { multiplierFace: face }, chance: 1 / FACES.length })));
  if (location) {
    const rolls = totalsOfDice(location.count);
    forks.push(
      rolls.map((chance, total) => ({ value: { location: locationRoll(location, [total]) }, chance })),
    );
  }

  let all = [{ value: strike, chance: 1 }];
  for (const fork of forks) {
    all = all.flatMap((so) =>
      fork
        .filter(({ chance }) => chance > 0)
        .map(({ value, chance }) => ({
          value: { ...so.value, ...value, activations: { ...so.value.activations, ...value.activations } },
          chance: so.chance * chance,
        })),
    );
    if (all.length > MOST_CIRCUMSTANCES) return null;
  }
  return all;
}

function casesOf(strikes: Likely<Strike>[], { defender, options }: Omit<Clash, "strike">): Case[] | null {
  const cases = new Map<string, Case>();
  const countsByDice = new Map<string, Likely<Count>[]>();
  let resolutions = 0;
  for (const { value: strike, chance } of strikes) {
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
