import { figureCharacteristics } from "../../characteristics.ts";
import type { PlainActor } from "../../data/actor.ts";
import { sum } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import { defenderOf } from "../defender.ts";
import { stunThreshold } from "../effects/wound.ts";
import { combined, type Spread } from "./counts.ts";
import type { Spreads } from "./spreads.ts";

export interface Chances {
  hit: number;
  stun: number;
  knockOut: number;
  /** For a vehicle, to wreck it. */
  kill: number;
}

function atLeast(spread: Spread, least: number): number {
  return sum(spread.slice(Math.max(0, least)));
}

/** The chance that some hits land and together do at least so much. */
function reaching(spread: Spread, least: number, hits: Spread): number {
  let together: Spread = [1];
  let chance = 0;
  for (const landing of hits.slice(1)) {
    together = combined(together, spread, Math.max(0, least));
    chance += landing * atLeast(together, least);
  }
  return chance;
}

/** `hits` is the chance of no hit, of one, and so on for a burst. The default is one sure hit. */
export function chancesAgainst({ body, stun }: Spreads, target: PlainActor, hits: Spread = [0, 1]): Chances {
  const pools = poolsOf(target);
  const stuns = atLeast(stun, stunThreshold(target) + 1);
  const deadAt = target.type === "vehicle" ? 0 : -Math.max(1, figureCharacteristics(target).powered.body);
  return {
    hit: atLeast(hits, 1),
    stun: sum(hits.map((chance, count) => chance * (1 - (1 - stuns) ** count))),
    knockOut: defenderOf(target).takesStun ? reaching(stun, pools.stun.value, hits) : 0,
    kill: reaching(body, pools.body.value - deadAt, hits),
  };
}

export function meanOf(spread: Spread): number {
  return sum(spread.map((chance, amount) => chance * amount));
}
