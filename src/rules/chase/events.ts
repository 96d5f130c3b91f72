import type { ChaseSkill } from "../data/runner.ts";
import type { Secret } from "./seal.ts";
import type { Obstacle, Side } from "./state.ts";

/** Events name the table or step that their sender saw, so that a repeat changes nothing. */
export type ChaseEvent =
  /** Adds participants, or changes their side or mode. */
  | { kind: "join"; entries: { id: string; side: Side; flying: boolean }[] }
  | { kind: "leave"; participant: string }
  | { kind: "start" }
  | { kind: "recover"; character: string; skill: ChaseSkill; value: number }
  | { kind: "obstacle"; obstacle: Obstacle }
  /** `skill` is for flyers, whose attack may suit another than Firearms. */
  | { kind: "shoot"; shooter: string; weapon: string; target: string; skill?: ChaseSkill }
  | { kind: "callOff"; table: number }
  | { kind: "modify"; table: number; bidder: string; amount: number }
  | { kind: "seal"; table: number; user: string; bids: { bidder: string; hash: string }[] }
  | { kind: "takeBack"; bidder: string; hash: string }
  | { kind: "reveal"; table: number; secrets: Secret[] }
  | { kind: "void"; table: number }
  | { kind: "decide"; winner: Side }
  | { kind: "drama"; participant: string; effect: string }
  | { kind: "undo"; step: number }
  /** Clears a finished chase's steps so that it can be run again. What was spent stays spent. */
  | { kind: "reset" }
  /** The world has changed: a wreck, a deletion, a new driver. */
  | { kind: "review" };

export type EventOf<Kind extends ChaseEvent["kind"]> = Extract<ChaseEvent, { kind: Kind }>;
