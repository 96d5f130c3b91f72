import type { Aim } from "../../damage/locations.ts";
import type { Character } from "../../data/actor.ts";
import type { WeaponData } from "../../data/weapon.ts";
import type { Phrase } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import type { Modifier } from "./modifiers.ts";

export type { Modifier };

export const SURPRISES = ["none", "inCombat", "outOfCombat"] as const;
export type Surprise = (typeof SURPRISES)[number];

export interface ActingRules {
  ruleset: Ruleset;
  tracksEnd: boolean;
  /** Whether the actor is in a running combat, where Phases are counted. */
  inCombat: boolean;
  /** Whoever fires a vehicle's weapon. */
  operator?: Character;
}

/** What a player may decide before an attack. A plain drag decides nothing. */
export interface AttackChoices {
  /** A standard maneuver's id, or an owned martial maneuver's. */
  maneuver?: string;
  /** In meters. The default is the attacker's Running. */
  velocity?: number;
  /** Points of STR or Active Points. */
  push?: number;
  /** The STR used, if less than all. */
  strength?: number;
  aim?: Aim | "";
  /** Autofire shots. The default is a full burst. */
  shots?: number;
  /** More than one makes it a Sweep, a Rapid Fire or a Multiple Attack. */
  attacks?: number;
  /** The hexes that an Autofire burst crosses between its targets. */
  hexesSwept?: number;
  set?: boolean;
  brace?: boolean;
  ocv?: number;
  damageClasses?: number;
  airborne?: boolean;
  surprise?: Surprise;
}

/** What a maneuver does besides its damage. */
export interface ManeuverEffects {
  /** Without damage, the weapon's dice are the STR that the maneuver brings to bear. */
  damages: boolean;
  targetFalls: boolean;
  attackerFalls: boolean;
  grabs: boolean;
  /** A hit leads to a STR contest. */
  contest: boolean;
  /** The fraction of the damage that the attacker takes too. */
  attackerShare: number;
  /** It lands at the end of the next Segment. */
  delayed: boolean;
  halvesBody: boolean;
  /** Only a roll of 3 hits. */
  onlyThree: boolean;
  /** Of several attack rolls, those after a miss miss too. */
  missEnds: boolean;
}

/** A maneuver's hold on DCV until the next Phase. */
export interface Stance {
  maneuver: string;
  dcv: number;
  halvesDcv: boolean;
}

export interface Cost {
  /** All the END to pay now. */
  end: number;
  /** The part of it that is for STR, which is paid only once in a Phase. */
  strengthEnd: number;
  charges: number;
  weaponId: string;
  /** Null outside a combat, where no Phase would come to end it. */
  stance: Stance | null;
}

/** An attack up to the moment of rolling. It survives JSON. */
export interface AttackPlan {
  maneuver: { id: string; name: Phrase; martial: boolean };
  /** With its final dice. */
  weapon: WeaponData;
  /** In Damage Classes, starting with the base. */
  damageSteps: Modifier[];
  /** It is rolled with OMCV against DMCV. */
  mental: boolean;
  ocv: number;
  /** They add up to `ocv`, starting with the base. */
  modifiers: Modifier[];
  aim: Aim | "";
  /** Attack rolls. */
  attacks: number;
  /** The most hits that one roll can score. */
  shots: number;
  braced: boolean;
  surprise: Surprise;
  inCombat: boolean;
  effects: ManeuverEffects;
  /** What is left to the GM. */
  notes: Phrase[];
  cost: Cost;
}
