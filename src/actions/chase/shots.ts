import type { ChaseItem } from "../../models/chase.ts";
import { findFigure, type Figure } from "../../platform/figures.ts";
import { notify } from "../../platform/i18n.ts";
import { costId } from "../../rules/attack/card.ts";
import type { Shot } from "../../rules/chase/state.ts";
import type { StepOf } from "../../rules/chase/steps.ts";
import type { AttackPlan } from "../../rules/combat/acting/types.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { Refusal } from "../../rules/refusal.ts";
import { attack, planOf } from "../attack/attack.ts";
import { payForAttack } from "../attack/cost.ts";
import { withdrawCard } from "../attack/withdraw.ts";
import { revert } from "../ledger.ts";
import { figureIn } from "./stage.ts";

/** One bid is one shot, even with Autofire. */
const ONE_SHOT = { shots: 1 };

interface Armed {
  attacker: Figure;
  weapon: Owned<WeaponData>;
}

function armedFor(item: ChaseItem, shot: Shot): Armed {
  const attacker = figureIn(item.system.faces, shot.weapon.owner);
  const weapon = attacker?.actor.plain.weapons.find(({ id }) => id === shot.weapon.id);
  if (!attacker || !weapon) throw new Refusal("BS.Chase.Refusal.WeaponGone", { weapon: shot.weapon.name });
  return { attacker, weapon };
}

function planShot(armed: Armed): AttackPlan {
  return planOf({ ...armed, targets: [], choices: ONE_SHOT });
}

/** Refuses an empty or broken weapon before anyone bids on it. */
export function checkAmmunition(item: ChaseItem, shot: Shot): void {
  planShot(armedFor(item, shot));
}

/** A hit makes an attack card, which pays for the shot. A miss only pays. */
export async function fireShot(item: ChaseItem, step: StepOf<"shot">, id: string): Promise<void> {
  try {
    const armed = armedFor(item, step.shot);
    await (step.hit ? postHit(item, step, armed, id) : payForMiss(armed, id));
  } catch (error) {
    // A weapon lost since the bid must not hold up the chase, but a failed write is tried again.
    if (!(error instanceof Refusal) || error.phrase.key === "BS.Error.WriteRefused") throw error;
    notify(error.phrase);
  }
}

async function postHit(item: ChaseItem, step: StepOf<"shot">, armed: Armed, id: string): Promise<void> {
  const target = figureIn(item.system.faces, step.shot.target);
  if (!target) throw new Refusal("BS.Error.ActorGone");
  await attack({
    ...armed,
    id,
    targets: [target],
    choices: step.leg ? { ...ONE_SHOT, aim: "legShot" } : ONE_SHOT,
    noAttackRoll: true,
    free: true,
    audience: "everyone",
    ...(step.vehicle ? { structure: step.vehicle.structure } : {}),
  });
}

async function payForMiss(armed: Armed, id: string): Promise<void> {
  await payForAttack(armed.attacker.actor, id, armed.weapon.name, planShot(armed), []);
}

export async function withdrawShot({ shot, hit }: StepOf<"shot">, id: string): Promise<void> {
  const owner = findFigure(shot.weapon.owner)?.actor;
  if (hit) await withdrawCard(id);
  else if (owner) await revert(owner, costId(id));
}
