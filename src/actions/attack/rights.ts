import type { AttackMessage } from "../../models/attack-card.ts";
import { setting } from "../../platform/settings.ts";

export function isAuthorOrGM(user: User.Implementation, message: AttackMessage): boolean {
  return user.isGM || message.author?.id === user.id;
}

/** Whether the user may apply and undo this card's hits on an actor. */
export function mayApply(
  user: User.Implementation,
  message: AttackMessage,
  target: Actor.Implementation,
): boolean {
  if (target.testUserPermission(user, "OWNER")) return true;
  return setting("attackersApply") && isAuthorOrGM(user, message) && !target.hasPlayerOwner;
}
