import type { PlainActor } from "../data/actor.ts";
import type { ChaseSkill } from "../data/runner.ts";
import type { WeaponData } from "../data/weapon.ts";
import type { Ruleset } from "../rulesets.ts";
import { incapacity } from "../statuses.ts";
import type { Step } from "./steps.ts";
import type { VehicleDamage } from "./shoot-vehicle.ts";

/** The quarry is first because it meets an obstacle first. */
export const SIDES = ["quarry", "pursuer"] as const;
export type Side = (typeof SIDES)[number];

/** Slowest first. */
export const MODES = ["foot", "motor", "flight"] as const;
export type Mode = (typeof MODES)[number];

export const LUCK_LIMITS = ["each", "shared"] as const;
export const OBSTACLE_TARGETS = ["both", ...SIDES] as const;

export const LUCK_PER_CHASE = 2;
export const MOST_WINS = 12;
export const MOST_PARTICIPANTS = 50;

/** A Value, 0 for none, or a Luck Point. */
export type Choice = number | "luck";

/** A runner, a flyer, or a vehicle with everyone aboard. */
export interface Participant {
  /** Its key in the cast. */
  id: string;
  side: Side;
  mode: Mode;
}

export interface Obstacle {
  id: string;
  name: string;
  difficulty: number;
  against: (typeof OBSTACLE_TARGETS)[number];
  /** The round that it opens; 0 waits for the GM. */
  round: number;
}

export interface Shot {
  shooter: string;
  target: string;
  skill: ChaseSkill;
  /** `owner` is the shooter, or the vehicle that mounts it. */
  weapon: { owner: string; id: string; name: string; size: WeaponData["size"]; damageBonus: number };
}

/** Something to bid on before the round's exchange. */
export type Call = { kind: "obstacle"; obstacle: Obstacle } | { kind: "shot"; shot: Shot };

export interface Seal {
  bidder: string;
  hash: string;
  /** The user who can open it. */
  user: string;
  /** Null until every bid is in and this one has been opened. */
  choice: Choice | null;
}

/** The bidding in progress. There is only ever one, so no Value can be promised twice. */
export interface Table {
  /** Never used again, so that a late or repeated bid cannot land on a later table. */
  id: number;
  /** Null for the round's exchange. */
  call: Call | null;
  seals: Seal[];
  /** The GM's modifiers. */
  modifiers: { bidder: string; amount: number }[];
  /** Every bid is in: none can change, and all may be opened. */
  locked: boolean;
}

export interface Chase {
  winsNeeded: number;
  luckLimit: (typeof LUCK_LIMITS)[number];
  /** Who starts. Later arrivals are steps. */
  roster: Participant[];
  obstacles: Obstacle[];
  /** What has happened, oldest first. The position follows from these, so undoing is dropping the last. */
  steps: Step[];
  table: Table;
  /** The last id given to a step or a table. */
  serial: number;
}

export interface Member {
  name: string;
  actor: PlainActor;
  /** In no state to act. */
  down: boolean;
}

/** The world around a chase, which it reads and never stores. */
export interface Stage {
  chaseId: string;
  /** The participants and their crews. Whoever has been deleted is missing. */
  cast: ReadonlyMap<string, Member>;
  vehicleDamage: VehicleDamage;
}

export function newMember(name: string, actor: PlainActor, ruleset: Ruleset): Member {
  return { name, actor, down: incapacity(actor, ruleset) !== undefined };
}

export function newTable(id: number, call: Call | null = null): Table {
  return { id, call, seals: [], modifiers: [], locked: false };
}

export function newChase(fields: Partial<Chase> = {}): Chase {
  return {
    winsNeeded: 3,
    luckLimit: "each",
    roster: [],
    obstacles: [],
    steps: [],
    table: newTable(0),
    serial: 0,
    ...fields,
  };
}

export function opposite(side: Side): Side {
  return side === "quarry" ? "pursuer" : "quarry";
}

/** Hands back every sealed bid and begins a new bidding. */
export function withNewTable(chase: Chase, call: Call | null = null): Chase {
  const serial = chase.serial + 1;
  return { ...chase, serial, table: newTable(serial, call) };
}
