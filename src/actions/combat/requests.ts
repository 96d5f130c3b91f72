import * as v from "valibot";
import { fighterIn, seatOf, type Seat } from "../../models/combat.ts";
import { overrules } from "../../platform/overrule.ts";
import { defineIntent } from "../../platform/relay.ts";
import { writeInTurn } from "../../platform/writer.ts";
import { abort as abortIn, abortDenial, cancelAbort } from "../../rules/combat/time/holding.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { stepBack, stepForward, store } from "./steps.ts";

const Move = v.variant("kind", [
  v.object({ kind: v.picklist(["start", "phase", "turn", "hold"]) }),
  v.object({ kind: v.literal("release"), id: v.string() }),
  v.object({ kind: v.literal("back"), by: v.picklist(["phase", "turn"]) }),
]);
type Move = v.InferOutput<typeof Move>;

function withCombat(id: string, task: (combat: Combat.Stored) => Promise<void>): Promise<void> {
  return writeInTurn(`Combat.${id}`, async () => {
    const combat = game.combats.get(id);
    if (!combat) throw new Refusal("BS.Combat.Refused.Gone");
    await task(combat);
  });
}

export function controls(
  combatant: Combatant.Implementation | undefined,
  user: User.Implementation = game.user,
): boolean {
  return user.isGM || combatant?.actor?.testUserPermission(user, "OWNER") === true;
}

function requireRight(combat: Combat.Stored, move: Move, user: User.Implementation): void {
  if (move.kind === "release") {
    if (!controls(combat.combatants.get(move.id), user)) throw new Refusal("BS.Error.NotOwner");
  } else if (move.kind === "phase" || move.kind === "hold") {
    if (!controls(combat.combatant, user)) throw new Refusal("BS.Combat.Refused.NotYourPhase");
  } else if (!user.isGM) throw new Refusal("BS.Combat.Refused.GMOnly");
}

const requestStep = defineIntent(
  "combatStep",
  v.object({ combatId: v.string(), from: v.number(), move: Move }),
  ({ combatId, from, move }, sender) =>
    withCombat(combatId, async (combat) => {
      // A double click, a retry or a second GM asks for a step that has been taken.
      if (combat.fight.serial !== from) return;
      requireRight(combat, move, sender);
      await (move.kind === "back" ? stepBack(combat, move.by) : stepForward(combat, move));
    }),
);

/** Moves a fight on, or back, from where this client sees it. */
export function step(combat: Combat.Implementation, move: Move): Promise<void> {
  return requestStep({ combatId: combat.id ?? "", from: combat.fight.serial, move });
}

function requireSeat(actor: Actor.Implementation): Seat {
  const seat = seatOf(actor);
  if (!seat) throw new Refusal("BS.Combat.Refused.NotFighting");
  return seat;
}

/** Keeps the actor's current Phase for later. */
export async function hold(actor: Actor.Implementation): Promise<void> {
  const { combat, id } = requireSeat(actor);
  if (combat.combatant?.id !== id) throw new Refusal("BS.Combat.Refused.NotYourPhase");
  await step(combat, { kind: "hold" });
}

/** Takes the actor's held Phase now. */
export async function actNow(actor: Actor.Implementation): Promise<void> {
  const { combat, id } = requireSeat(actor);
  await step(combat, { kind: "release", id });
}

/** Why the rules do not let a combatant Abort now. */
export function abortProblem({ combat, id }: Seat): Phrase | undefined {
  const combatant = combat.combatants.get(id);
  const denial = combatant ? abortDenial(combat.fight.chart, fighterIn(combatant)) : "unable";
  return denial && { key: `BS.Combat.NoAbort.${denial}` };
}

const requestAbort = defineIntent(
  "combatAbort",
  v.object({ combatId: v.string(), id: v.string(), mode: v.picklist(["ask", "force", "cancel"]) }),
  ({ combatId, id, mode }, sender) =>
    withCombat(combatId, async (combat) => {
      if (!controls(combat.combatants.get(id), sender)) throw new Refusal("BS.Error.NotOwner");
      if (mode !== "ask" && !sender.isGM) throw new Refusal("BS.Combat.Refused.GMOnly");
      const problem = mode === "ask" && abortProblem({ combat, id });
      if (problem) throw new Refusal(problem.key);
      const { fight } = combat;
      const chart = (mode === "cancel" ? cancelAbort : abortIn)(fight.chart, id);
      if (chart !== fight.chart) await store(combat, { fight: { ...fight, chart } });
    }),
);

/** Gives false if the GM, asked to overrule the rules, does not. `force` spares a GM the question. */
export async function abortSeat(seat: Seat, force = false): Promise<boolean> {
  const problem = abortProblem(seat);
  if (problem && !force && !(await overrules(problem))) return false;
  await requestAbort({ combatId: seat.combat.id, id: seat.id, mode: problem ? "force" : "ask" });
  return true;
}

/** Gives up the next Phase, or the held one, to defend now. Outside a fight, or in the actor's own Phase, it costs nothing. */
export async function abort(actor: Actor.Implementation, { force = false } = {}): Promise<boolean> {
  const seat = seatOf(actor);
  return !seat || abortSeat(seat, force);
}

export function takeBackAbort({ combat, id }: Seat): Promise<void> {
  return requestAbort({ combatId: combat.id, id, mode: "cancel" });
}
