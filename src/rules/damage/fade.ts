import type { PlainActor } from "../data/actor.ts";
import type { Change } from "../data/change.ts";
import type { Condition } from "../data/condition.ts";
import { isOneOf } from "../numbers.ts";
import { waking } from "../waking.ts";
import { SECONDS_PER_TURN } from "./effects/shared.ts";

const TIMED = ["flashed", "adjusted", "healed", "awed"] as const;
const POINTS_PER_TURN = 5;

/** Ends or fades what attacks left on an actor, up to a world time. */
export function fade(actor: PlainActor, now: number): Change {
  const add: Condition[] = [];
  const remove: string[] = [];
  for (const condition of actor.system.conditions) {
    const { id, kind, amount, until } = condition;
    if (!isOneOf(TIMED, kind) || until === null || until > now) continue;
    const turns = 1 + Math.floor((now - until) / SECONDS_PER_TURN);
    const left = kind === "adjusted" ? Math.abs(amount) - turns * POINTS_PER_TURN : 0;
    if (left <= 0) remove.push(id);
    else
      add.push({ ...condition, amount: Math.sign(amount) * left, until: until + turns * SECONDS_PER_TURN });
  }
  const change = { add, remove };
  // Drained STUN comes back, and may wake its owner.
  return (add.length + remove.length > 0 ? waking(actor, change) : null) ?? change;
}
