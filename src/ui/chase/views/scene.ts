import type { ChaseItem } from "../../../models/chase.ts";
import type { Situation } from "../../../rules/chase/contest.ts";
import type { Choice } from "../../../rules/chase/state.ts";
import type { Namer } from "../log.ts";

/** What a user has chosen in the window and not yet sent. It lasts for one table. */
export interface Draft {
  table: number;
  /** By character: a Value or Luck to bid, or a spent Value to buy back. */
  picks: Map<string, Choice>;
  /** The players' characters whose hands the GM has asked to play. */
  standingIn: Set<string>;
}

/** All that the window's views are drawn from. */
export interface Scene {
  item: ChaseItem;
  situation: Situation;
  name: Namer;
  draft: Draft;
}
