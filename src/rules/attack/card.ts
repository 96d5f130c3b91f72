import type { Aimed } from "../combat/acting/aim.ts";
import type { AttackPlan } from "../combat/acting/types.ts";
import type { Outcome } from "../damage/resolve-hit.ts";
import type { Line } from "../damage/steps.ts";
import type { Strike } from "../damage/strike.ts";
import type { Status } from "../data/condition.ts";
import type { WeaponData } from "../data/weapon.ts";
import type { Phrase } from "../refusal.ts";
import type { KnockbackMethod, MultiplierMethod, RulesetId } from "../rulesets.ts";
import type { StunBand } from "../statuses.ts";

export const MOST_ROWS = 200;

/** The 3d6 of an attack roll. Rows with the same `id` share it. */
export interface AttackDice {
  id: string;
  faces: number[];
}

/** The dice of one hit. Rows with the same `id` share the attacker's part, and add what their target needs. */
export type HitDice = { id: string } & Pick<
  Strike,
  "faces" | "multiplierFace" | "location" | "activations" | "knockbackFaces"
>;

/** What a hit does to its target. */
export interface RowResult extends Omit<Outcome, "rolled"> {
  /** The statuses that it brings on. */
  statuses: Status[];
  band: StunBand;
}

/** One hit, or one miss, on one target. */
export interface Row {
  id: string;
  /** A token's or an actor's UUID. */
  target: string;
  /** Its token was hidden, which must stay unknown even once the token is deleted. */
  concealed: boolean;
  /** Null for a hit that needs no roll. The Combat Values are as they stood when the row was made. */
  attack: { dice: AttackDice; aimed: Aimed } | null;
  /** Which hit of an Autofire burst it is, from 0. */
  nth: number;
  /** A row that must hit for this one to: the last attack of a Sweep, or the blow that hurts the attacker too. */
  after: string | null;
  dice: HitDice;
  /** The world time of the blow, which may be applied later. Absent on a row that follows from another. */
  rolledAt?: number | undefined;
  circumstances: Pick<
    Strike,
    "distance" | "doubled" | "powersDown" | "share" | "rolledWith" | "knockbackModifier"
  >;
  /** The target's dice in a STR contest. */
  contest: { dice: string; faces: number[] } | null;
  /** Damage that follows from a knockback, in place of the card's weapon. */
  impact: { label: Phrase; weapon: WeaponData } | null;
  blocked: boolean;
  /** The GM's word on whether it hits. */
  verdict: boolean | null;
  /** The ids of the steps that have been switched over. */
  overruled: string[];
  typed: Partial<Record<Line, number | null>>;
  /** Its receipt's serial when the card was last marked. */
  serial: number;
  /** What was applied. Until then it is worked out afresh from the target. */
  result: RowResult | null;
  /** Why the last Apply or Undo did not land. */
  failure: Phrase | null;
}

export interface Outline {
  sceneId: string;
  points: { x: number; y: number }[];
}

/** All that an attack's message stores. */
export interface AttackCard {
  /** A token's or an actor's UUID; blank for damage from nowhere. */
  attacker: string;
  title: Phrase;
  plan: AttackPlan;
  /** The settings that the dice were rolled under. */
  rules: { ruleset: RulesetId; multiplier: MultiplierMethod; knockback: KnockbackMethod };
  /** The first attack roll and the first hit's dice, which targets added later share. */
  attackDice: AttackDice | null;
  dice: HitDice;
  /** What an area attack was rolled against. */
  point: Aimed | null;
  outline: Outline | null;
  /** Whole Structure points from a chase shot, in place of any dice. */
  structure: number | null;
  breakOut: boolean;
  /** The world time from which a Haymaker can be applied. */
  landsAt: number | null;
  notes: Phrase[];
  withdrawn: boolean;
  rows: Row[];
}

export function newRow(fields: Pick<Row, "id" | "target" | "dice"> & Partial<Row>): Row {
  return {
    concealed: false,
    attack: null,
    nth: 0,
    after: null,
    circumstances: {},
    contest: null,
    impact: null,
    blocked: false,
    verdict: null,
    overruled: [],
    typed: {},
    serial: 0,
    result: null,
    failure: null,
    ...fields,
  };
}

/** The id of the receipt for what the attack cost its attacker. A row's receipt has the row's own id. */
export function costId(messageId: string): string {
  return `${messageId}-cost`;
}
