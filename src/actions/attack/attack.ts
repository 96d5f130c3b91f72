import { isAttackMessage, storedCard, type AttackMessage } from "../../models/attack-card.ts";
import { runningCombatOf } from "../../models/combat.ts";
import { postCard, type PostOptions } from "../../platform/chat.ts";
import { DiceTray } from "../../platform/dice.ts";
import { metersBetween } from "../../platform/distance.ts";
import { uuidOf, type Figure } from "../../platform/figures.ts";
import { say } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import type { AttackCard } from "../../rules/attack/card.ts";
import { planHazard } from "../../rules/attack/hazard.ts";
import { verdictsOf } from "../../rules/attack/verdict.ts";
import { NEVER_ROLLED } from "../../rules/combat/acting/attack-roll.ts";
import { burnDice } from "../../rules/combat/acting/cost.ts";
import { named } from "../../rules/combat/acting/modifiers.ts";
import { asRolled, planAttack } from "../../rules/combat/acting/plan.ts";
import type { AttackChoices, AttackPlan } from "../../rules/combat/acting/types.ts";
import { METERS_PER_INCH, shapeOf } from "../../rules/damage/points.ts";
import { weaponProblem } from "../../rules/damage/problems.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { sum } from "../../rules/numbers.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { mayAct } from "../may-act.ts";
import { actingRulesFor, operatorOf } from "./acting-rules.ts";
import { payForAttack, refundUnposted } from "./cost.ts";
import { rollVolley, type Area } from "./volley.ts";
import { onePerActor, requireRoom } from "./rows.ts";
import { takeBack } from "./withdraw.ts";

/** A Haymaker lands at the end of the next Segment, and a Segment is a second. */
const HAYMAKER_SECONDS = 2;

export interface AttackRequest {
  /** Null for damage from nowhere. */
  attacker: Figure | null;
  /** Null for the unarmed Strike. */
  weapon: Owned<WeaponData> | null;
  targets: Figure[];
  choices?: AttackChoices;
  noAttackRoll?: boolean;
  area?: Area;
  /** Whole Structure points off a vehicle, with no dice. */
  structure?: number;
  /** The attacker strikes the Entangle that holds it. */
  breakOut?: boolean;
  title?: Phrase;
  notes?: Phrase[];
  /** The message's id. An attack whose message exists is not made again. */
  id?: string;
  audience?: PostOptions["audience"];
  /** Skips the check that the attacker can act. */
  free?: boolean;
}

/** Rolls an attack, pays for it and posts its card. Undefined if the GM is asked and thinks better of it. */
export async function attack(request: AttackRequest): Promise<AttackMessage | undefined> {
  const { attacker, weapon, id = foundry.utils.randomID() } = request;
  const existing = game.messages.get(id);
  if (isAttackMessage(existing)) return existing;
  if (attacker && !attacker.actor.isOwner) throw new Refusal("BS.Error.NotOwner");
  const targets = onePerActor(request.targets, (target) => target);
  requireRoom(targets.length);
  const plan = planOf({ ...request, targets });
  if (attacker && !request.free && !(await mayAct(attacker, { takesTime: plan.weapon.kind !== "presence" })))
    return undefined;

  const tray = new DiceTray();
  const { structure = null, breakOut = false } = request;
  const basis = {
    attacker: attacker ? uuidOf(attacker) : "",
    plan,
    rules: {
      ruleset: setting("ruleset"),
      // Whoever pays the OCV to aim gets the location's multipliers.
      multiplier: plan.aim && !request.noAttackRoll ? ("locations" as const) : setting("stunMultiplier"),
      knockback: setting("knockback"),
    },
    structure,
    breakOut,
  };
  const automatic =
    !attacker ||
    request.noAttackRoll === true ||
    breakOut ||
    structure !== null ||
    NEVER_ROLLED.includes(plan.weapon.kind);
  const card: AttackCard = {
    ...basis,
    ...(await rollVolley(basis, { targets, area: request.area, automatic }, tray)),
    title: request.title ?? (weapon ? named(weapon.name) : plan.maneuver.name),
    landsAt: plan.effects.delayed && plan.inCombat ? game.time.worldTime + HAYMAKER_SECONDS : null,
    notes: [...(request.notes ?? []), ...plan.notes],
    withdrawn: false,
  };
  const burnFaces = attacker ? await tray.roll(burnDice(attacker.actor.plain, plan)) : [];

  const hits = [...verdictsOf(card).values()].includes("hit");
  // Side by side, so that the card appears after one round trip. If either fails, the other is taken back.
  const [posted, paid] = await Promise.allSettled([
    postCard("attack", storedCard(card), {
      id,
      speaker: attacker,
      rolls: tray.rolls,
      audience: request.audience,
    }),
    attacker && payForAttack(attacker.actor, id, say(card.title), asRolled(plan, hits), burnFaces),
  ]);
  if (posted.status === "rejected") {
    if (attacker) await refundUnposted({ uuid: attacker.actor.uuid, messageId: id });
    throw posted.reason;
  }
  if (paid.status === "rejected") {
    await takeBack(id);
    throw paid.reason;
  }
  return isAttackMessage(posted.value) ? posted.value : undefined;
}

export function planOf({ attacker, weapon, targets, choices = {} }: AttackRequest): AttackPlan {
  const problem = weapon && weaponProblem(weapon.system);
  if (problem) throw new Refusal(problem.key, problem.data);
  if (!attacker) {
    if (!weapon) throw new Refusal("BS.Error.ActorGone");
    return planHazard(weapon.system);
  }
  const { actor } = attacker;
  // An area is one blast for each use, so that is all it pays for.
  const single = weapon && shapeOf(weapon.system) ? { shots: 1, attacks: 1 } : undefined;
  const sprays =
    !single && (weapon?.system.autofire ?? 0) > 1 && targets.length > 1 && (choices.attacks ?? 1) === 1;
  const defaults = {
    airborne: runningCombatOf(operatorOf(actor))?.airborne ?? false,
    ...(sprays ? { hexesSwept: hexesAcross(targets) } : {}),
  };
  const shots = choices.shots ?? weapon?.system.autofire ?? 1;
  if (sprays && targets.length > shots)
    throw new Refusal("BS.Error.FewerAttacks", { attacks: shots, targets: targets.length });
  return planAttack(actor.plain, weapon, { ...defaults, ...choices, ...single }, actingRulesFor(actor));
}

/** The hexes that a burst crosses on its way from each target to the next, the first one's included. */
function hexesAcross(targets: Figure[]): number {
  const steps = targets.slice(1).map((target, index) => metersBetween(targets[index] ?? target, target) ?? 0);
  return 1 + sum(steps.map((meters) => Math.max(1, Math.round(meters / METERS_PER_INCH))));
}
