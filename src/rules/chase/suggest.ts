import { bidOf, choicesOf, type Seat, type Situation } from "./contest.ts";
import { resolveTable, strengthOf } from "./resolve.ts";
import type { Choice } from "./state.ts";

const BLUFF_RANGE = 3;

/**
 * A bid for an NPC. Against a known figure it is the cheapest that succeeds. Against a secret bid it is one
 * of the highest Values, picked by `chance` (from 0 up to 1) so that players cannot count on it.
 */
export function suggestChoice(situation: Situation, seat: Seat, chance: number): Choice {
  const { call } = situation.chase.table;
  const choices = choicesOf(situation, seat);
  const values = choices.filter((choice) => choice !== "luck");
  const lowest = values[0] ?? 0;

  if (call?.kind === "obstacle")
    return choices.find((choice) => strengthOf(bidOf(seat, choice)) >= call.obstacle.difficulty) ?? lowest;
  if (
    call &&
    !seat.luckOnly &&
    situation.lineup.some(({ id, vehicle }) => vehicle && id === call.shot.target)
  ) {
    const damages = (value: number): boolean => {
      const result = resolveTable(situation, [bidOf(seat, value)]);
      return result.kind === "shot" && result.hit;
    };
    return values.find(damages) ?? lowest;
  }
  const highest = values.slice(-BLUFF_RANGE);
  return highest[Math.floor(chance * highest.length)] ?? lowest;
}
