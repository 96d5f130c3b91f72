import { figureCharacteristics } from "./characteristics.ts";
import type { PlainActor } from "./data/actor.ts";
import { STATUSES, type Condition, type Status } from "./data/condition.ts";
import { isOneOf } from "./numbers.ts";
import { poolsOf } from "./pools.ts";
import type { Ruleset } from "./rulesets.ts";

export type StunBand = "awake" | "dazed" | "unconscious" | "outCold" | "comatose";

/** `outCold` and `comatose` are shown alike, but recover differently. */
export function stunBand(stun: number): StunBand {
  if (stun > 0) return "awake";
  if (stun >= -10) return "dazed";
  if (stun >= -20) return "unconscious";
  return stun >= -30 ? "outCold" : "comatose";
}

/** Every status that the actor shows: those that follow from its numbers, and its conditions. */
export function statusesOf(actor: PlainActor, ruleset: Ruleset): Status[] {
  const found = new Set<Status>();
  for (const { kind, subject } of actor.system.conditions) {
    if (isOneOf(STATUSES, kind)) found.add(kind);
    if (kind === "flashed" && subject === "sight") found.add("blind");
  }
  const { body, stun, structure } = poolsOf(actor);
  if (actor.type === "vehicle") {
    if (structure.value <= 0) found.add("wrecked");
  } else {
    // A Drain lowers the maximum for a while, but does not bring death nearer.
    if (body.value <= -Math.max(1, figureCharacteristics(actor).powered.body)) found.add("dead");
    if (body.value <= 0) found.add("dying");
    else found.delete("stabilized");
    if (stun.value <= 0 && actor.system.automaton !== "noStun") found.add("knockedOut");
  }
  if (found.has("dead")) return ["dead"];
  if (found.has("knockedOut")) found.delete("stunned");
  if (found.has("knockedOut") || (found.has("dying") && ruleset.collapses)) found.add("prone");
  return STATUSES.filter((status) => found.has(status));
}

/** The status that keeps the actor from acting, if any. */
export function incapacity(actor: PlainActor, ruleset: Ruleset): Status | undefined {
  const stopping: Status[] = ["dead", "knockedOut", "stunned"];
  if (ruleset.collapses) stopping.push("dying");
  return statusesOf(actor, ruleset).find((status) => stopping.includes(status));
}

export function conditionsOf(actor: PlainActor, kind: Condition["kind"]): Condition[] {
  return actor.system.conditions.filter((condition) => condition.kind === kind);
}

/** For a `Change` that clears every condition of a kind. */
export function conditionIds(actor: PlainActor, kind: Condition["kind"]): string[] {
  return conditionsOf(actor, kind).map((condition) => condition.id);
}
