import * as v from "valibot";

const STRIKE = "body-stun.Strike";
const DAMAGE = "body-stun.Damage";

/** What may be dropped on a target: a weapon or maneuver, an actor's unarmed Strike, or a card's damage. */
export const AttackDrag = v.variant("type", [
  v.object({ type: v.literal("Item"), uuid: v.string() }),
  v.object({ type: v.literal(STRIKE), actorUuid: v.string() }),
  v.object({ type: v.literal(DAMAGE), messageId: v.string() }),
]);
export type AttackDrag = v.InferOutput<typeof AttackDrag>;

export function strikeDragData(actor: Actor.Implementation): AttackDrag {
  return { type: STRIKE, actorUuid: actor.uuid };
}

export function damageDragData(messageId: string): AttackDrag {
  return { type: DAMAGE, messageId };
}
