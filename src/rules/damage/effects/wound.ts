import { figureCharacteristics } from "../../characteristics.ts";
import type { PlainActor } from "../../data/actor.ts";
import type { Condition } from "../../data/condition.ts";
import { poolsOf } from "../../pools.ts";
import { structureAt } from "../../vehicle.ts";
import { workKnockback, type Knockback } from "../knockback.ts";
import { decide, note, takenOn } from "../steps.ts";
import { figure, stamped, type Effect, type Figure } from "../strike.ts";
import { workDamage } from "../work.ts";
import { strikeEntangle } from "./entangle.ts";
import { typedSteps, type Landing } from "./shared.ts";

export interface Wound extends Effect {
  body: number;
  stun: number;
  structure: number;
  stunned: boolean;
  knockback: Knockback | null;
}

/** The most STUN that one hit can do without Stunning. */
export function stunThreshold(target: PlainActor): number {
  if (target.type === "vehicle" || target.system.automaton !== "none") return Infinity;
  return Math.max(0, figureCharacteristics(target).values.con);
}

function structureLost(target: PlainActor, body: number): number {
  if (target.type !== "vehicle") return 0;
  const pools = poolsOf(target);
  return pools.structure.value - structureAt(target.system, pools.body.value - body);
}

/** Normal or Killing damage, and all that follows from it. */
export function wound(landing: Landing): Wound {
  const { strike, target, defender, options } = landing;
  const damage = workDamage(landing);
  const steps = [
    ...damage.steps.filter(({ line }) => line !== "stun" || !defender.vehicle),
    ...typedSteps(options, "body"),
    ...(defender.takesStun ? typedSteps(options, "stun") : []),
  ];
  const body = takenOn(steps, "body");
  const stun = takenOn(steps, "stun");
  const held = strikeEntangle(landing, damage.force);
  const thrown = workKnockback(landing, damage.force, options);
  steps.push(...held.steps, ...thrown.steps);

  const add = [...(held.change.add ?? [])];
  const cause = (kind: Condition["kind"], id: string, label: Parameters<typeof note>[0]): boolean => {
    const state = decide(options.overruled, id);
    steps.push(note(label, state));
    // The Stunned keep their powers up until the next Segment.
    const condition = stamped(options, kind, kind === "stunned" ? { until: options.now + 1 } : {});
    if (!state.ignored && !add.some((other) => other.id === condition.id)) add.push(condition);
    return !state.ignored;
  };
  const con = stunThreshold(target);
  const stunned = stun > con && cause("stunned", "stunned", { key: "BS.Step.Stunned", data: { stun, con } });
  const meters = thrown.knockback?.meters ?? 0;
  const fall = meters > 0 ? { key: "BS.Step.KnockedBack", data: { meters } } : "BS.Step.KnockedDown";
  const knockback = thrown.knockback && cause("prone", "knockback", fall) ? thrown.knockback : null;
  if (strike.falls && !defender.vehicle) cause("prone", "falls", "BS.Step.Falls");
  if (strike.grabs) cause("grabbed", "grabs", "BS.Step.Grabbed");

  const structure = structureLost(target, body);
  const second: Figure = defender.vehicle
    ? { line: null, amount: structure, label: { key: "BS.Pool.structure" } }
    : figure("stun", stun);
  const change = { body: 0 - body, stun: 0 - stun, add, remove: held.change.remove ?? [] };
  return {
    body,
    stun,
    structure,
    stunned,
    knockback,
    figures: [figure("body", body), second],
    steps,
    change,
  };
}
