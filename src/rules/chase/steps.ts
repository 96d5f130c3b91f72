import type { ChaseSkill } from "../data/runner.ts";
import type { VehicleShotResult } from "./shoot-vehicle.ts";
import type { Chase, Choice, Obstacle, Participant, Shot, Side } from "./state.ts";

export interface Term {
  kind: "physical" | "maneuverability" | "foot" | "flight" | "weaponSize" | "gm";
  amount: number;
}

/** An opened bid with its arithmetic. A lucky bid's total counts for nothing. */
export interface Bid {
  bidder: string;
  /** The bidder, or the vehicle that the bidder is aboard. */
  participant: string;
  side: Side;
  skill: ChaseSkill;
  choice: Choice;
  terms: Term[];
  total: number;
}

export const DRAMAS = ["rollover", "crash", "fire", "spin"] as const;

export type StopCause = "shot" | "wreck" | "obstacle";
export type EndReason = StopCause | "wins" | "mode" | "left" | "exhausted" | "gm";
export type VoidReason = "gm" | "illegal" | "lastLuck" | "newcomer";

export type Happening =
  | { kind: "start" }
  /** An arrival, or a change of side or mode. */
  | { kind: "join"; participant: Participant }
  | { kind: "leave"; participant: string }
  | { kind: "recover"; character: string; skill: ChaseSkill; value: number }
  /** It has no bids if the GM called it off. `failed` lists participants. */
  | { kind: "obstacle"; obstacle: Obstacle; bids: Bid[]; failed: string[] }
  /** `vehicle` is null for a shot at a person. */
  | { kind: "shot"; shot: Shot; bids: Bid[]; hit: boolean; leg: boolean; vehicle: VehicleShotResult | null }
  /** `exhausted`: nobody had a Value left, or the PRC for one. */
  | { kind: "exchange"; bids: Bid[]; winner: Side | null; exhausted: boolean }
  | { kind: "void"; reason: VoidReason; bidder: string }
  | { kind: "wreck"; participant: string }
  /** `effect` is one of `DRAMAS`, or the GM's own words. */
  | { kind: "drama"; participant: string; effect: string }
  /** With no winner, the GM is to decide. */
  | { kind: "end"; winner: Side | null; reason: EndReason };

export type Step = Happening & { id: number };
export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;

export function withStep(chase: Chase, happening: Happening): Chase {
  const serial = chase.serial + 1;
  return { ...chase, serial, steps: [...chase.steps, { ...happening, id: serial }] };
}

export function bidsOf(step: Step): Bid[] {
  return "bids" in step ? step.bids : [];
}
