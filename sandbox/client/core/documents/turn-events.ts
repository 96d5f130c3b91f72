import type { Combat } from "./combat.ts";

export interface CombatPosition {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Walks every turn between two positions, skipped ones too. Going back fires nothing. */
export async function fireTurnEvents(
  combat: Combat,
  from: CombatPosition,
  to: CombatPosition,
): Promise<void> {
  const { turns } = combat;
  let [round, turn] = [from.round, from.turn ?? 0];
  while (round < to.round || (round === to.round && turn < Math.min(to.turn ?? 0, turns.length - 1))) {
    const ending = round > 0 ? turns[turn] : undefined;
    if (ending) await combat._onEndTurn(ending, { round, turn });
    if (round === 0 || ++turn >= turns.length) {
      if (round > 0) await combat._onEndRound({ round });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round });
    }
    const starting = turns[turn];
    if (starting) await combat._onStartTurn(starting, { round, turn });
  }
}
