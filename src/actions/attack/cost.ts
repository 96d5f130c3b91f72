import * as v from "valibot";
import { requireOwned } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { costId } from "../../rules/attack/card.ts";
import { mostBurnDice, payFor } from "../../rules/combat/acting/cost.ts";
import type { AttackPlan } from "../../rules/combat/acting/types.ts";
import { MOST_DICE } from "../../rules/damage/dice.ts";
import { newCondition } from "../../rules/data/condition.ts";
import { receiptFor } from "../../rules/ledger.ts";
import { commit, revert } from "../ledger.ts";
import { UNSEEN } from "./rows.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10 * MOST_DICE));
export const Face = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(6));
const Cost = v.object({
  end: Count,
  strengthEnd: Count,
  charges: Count,
  weaponId: v.pipe(v.string(), v.regex(/^\w*$/)),
  stance: v.nullable(
    v.object({ maneuver: v.string(), dcv: v.pipe(v.number(), v.safeInteger()), halvesDcv: v.boolean() }),
  ),
});

const requestPayment = defineIntent(
  "payForAttack",
  v.object({
    id: v.string(),
    uuid: v.string(),
    label: v.string(),
    cost: Cost,
    falls: v.boolean(),
    burnFaces: v.array(Face),
  }),
  async ({ id, uuid, label, cost, falls, burnFaces }, sender) => {
    const actor = requireOwned(uuid, sender);
    // END may have run lower since the attacker rolled, so there are dice to spare.
    const faces = [...burnFaces, ...(await UNSEEN.roll(mostBurnDice(cost.end) - burnFaces.length))];
    await commit(actor, { id, kind: "cost", label }, (current) => {
      if (receiptFor(current, id)) return null;
      const change = payFor(current, { cost }, faces);
      return falls ? { ...change, add: [...(change.add ?? []), newCondition("prone", { id })] } : change;
    });
  },
  { withoutGM: true },
);

/** Spends the attack's END and charges, and takes up its stance. A free attack writes nothing. */
export async function payForAttack(
  actor: Actor.Implementation,
  messageId: string,
  label: string,
  { cost, effects }: AttackPlan,
  burnFaces: number[],
): Promise<void> {
  if (cost.end === 0 && cost.charges === 0 && !cost.stance && !effects.attackerFalls) return;
  await requestPayment({
    id: costId(messageId),
    uuid: actor.uuid,
    label,
    cost,
    falls: effects.attackerFalls,
    burnFaces,
  });
}

/** Refunds an attack whose card was not posted. An attacker who was cut off cannot tell, so the writer looks. */
export const refundUnposted = defineIntent(
  "refundUnposted",
  v.object({ uuid: v.string(), messageId: v.string() }),
  async ({ uuid, messageId }, sender) => {
    if (!game.messages.has(messageId)) await revert(requireOwned(uuid, sender), costId(messageId));
  },
  { withoutGM: true },
);
