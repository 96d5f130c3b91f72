import { runningCombatOf, runningCombats } from "../../models/combat.ts";
import { everyActor } from "../../platform/figures.ts";
import { currentRuleset, setting } from "../../platform/settings.ts";
import { follow, type Course } from "../../rules/combat/time/course.ts";
import { SECONDS, type HealingRules } from "../../rules/combat/time/mending.ts";
import { endStance } from "../../rules/combat/time/recovery.ts";
import { passTime } from "../../rules/combat/time/rest.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { commit } from "../ledger.ts";

export function healingRules(): HealingRules {
  return { ruleset: currentRuleset(), healingPeriod: setting("healingPeriod") };
}

/** Heals BODY and lets effects fade, for everyone in the world. Only the writer may call it. */
export async function followClock(now: number, elapsed: number): Promise<void> {
  // Healing keeps its own place, so it can wait out a fight's few seconds and cost each Phase no write.
  const inFight = Math.abs(elapsed) <= 2 * SECONDS.turn && runningCombats().length > 0;
  const rules = inFight ? null : healingRules();
  const marked = everyActor().filter(
    ({ plain: { system } }) => system.conditions.length > 0 || (rules !== null && system.body.value !== null),
  );
  await commitAll(marked, (current) => passTime(current, now - elapsed, now, rules));
}

/** A maneuver lasts until the next Phase, which never comes for those who have left the fight. */
export async function leaveFight(combatants: Combatant.Implementation[]): Promise<void> {
  const actors = combatants.flatMap(({ actor }) => (actor && !runningCombatOf(actor) ? [actor] : []));
  await commitAll(actors, (current) => follow(current, [endStance]));
}

async function commitAll(
  actors: Actor.Implementation[],
  plan: (current: PlainActor) => Course,
): Promise<void> {
  const operation = { id: foundry.utils.randomID(), kind: "time", label: "" } as const;
  await Promise.all(actors.map((actor) => commit(actor, operation, (current) => plan(current).change)));
}
