import * as v from "valibot";
import { hasPhase, phaseProblem, seatOf } from "../../models/combat.ts";
import { figureOf, findFigure, requireOwned, uuidOf } from "../../platform/figures.ts";
import { overrules } from "../../platform/overrule.ts";
import { defineIntent } from "../../platform/relay.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { follow, type Stage } from "../../rules/combat/time/course.ts";
import { dropGuard, recover, recoveryDenial, unstun } from "../../rules/combat/time/recovery.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { statusesOf } from "../../rules/statuses.ts";
import { commitCourse, hasUndergone, postSummary, rowFor } from "./summary.ts";

/** A Phase allows one Recovery, so in a fight its receipt is named after the Segment. */
function phaseRecoveryId(actor: Actor.Implementation): string | undefined {
  const seat = seatOf(actor);
  return seat && `${seat.combat.id}-${seat.combat.fight.chart.clock}-recovery-${actor.uuid}`;
}

/** Why the actor may not take a Recovery now, though the GM could grant one. It throws when not even the GM can. */
function recoveryProblem(actor: Actor.Implementation): Phrase | undefined {
  const id = phaseRecoveryId(actor);
  const denial = recoveryDenial(actor.plain, id ? "phase" : "turnEnd", currentRuleset());
  if (denial === "vehicle" || denial === "dead") throw new Refusal(`BS.Recovery.Denied.${denial}`);
  if (denial) return { key: `BS.Recovery.Denied.${denial}` };
  if (!id) return undefined;
  if (hasUndergone(actor, id)) return { key: "BS.Recovery.Denied.again" };
  return hasPhase(actor) ? undefined : (phaseProblem(actor) ?? { key: "BS.Recovery.Denied.noPhase" });
}

function stagesFor(actor: Actor.Implementation, granted: boolean): Stage[] {
  if (granted) return [recover];
  if (seatOf(actor)) return [recover, (current) => dropGuard(current, game.time.worldTime)];
  return [
    (current) =>
      statusesOf(current, currentRuleset()).includes("stunned") ? unstun(current) : recover(current),
  ];
}

const requestRecovery = defineIntent(
  "recovery",
  v.object({ id: v.string(), uuid: v.string(), granted: v.boolean() }),
  async ({ id: requestId, uuid, granted }, sender) => {
    const actor = requireOwned(uuid, sender);
    if (granted && !sender.isGM) throw new Refusal("BS.Combat.Refused.GMOnly");
    const id = (granted ? undefined : phaseRecoveryId(actor)) ?? requestId;
    const problem = hasUndergone(actor, id) ? undefined : recoveryProblem(actor);
    if (problem && !granted) throw new Refusal(problem.key);

    const stages = stagesFor(actor, granted);
    const entries = await commitCourse(actor, { id, kind: "recovery", label: "" }, (current) =>
      follow(current, stages),
    );
    const seat = seatOf(actor);
    const row = rowFor(
      findFigure(uuid) ?? { actor, token: null },
      entries,
      seat?.combat.combatants.get(seat.id)?.hidden,
    );
    await postSummary(id, { key: granted ? "BS.Recovery.Granted" : "BS.Recovery.Title" }, [row]);
  },
  { withoutGM: true },
);

/** Adds REC to STUN and END. Outside a fight, a Stunned character shakes that off first. A GM may grant one that the rules deny. */
export async function takeRecovery(actor: Actor.Implementation, { granted = false } = {}): Promise<void> {
  const problem = recoveryProblem(actor);
  if (problem && !granted && !(await overrules(problem))) return;
  const uuid = uuidOf(figureOf(actor));
  await requestRecovery({ id: foundry.utils.randomID(), uuid, granted: granted || problem !== undefined });
}
