import type { AttackMessage } from "../models/attack-card.ts";
import { figureOf } from "../platform/figures.ts";
import { Refusal } from "../rules/refusal.ts";
import { conditionsOf } from "../rules/statuses.ts";
import { attack } from "./attack/attack.ts";

/** Sets the actor's STR against the Entangle that holds it, with no attack roll. */
export function breakOut(actor: Actor.Implementation): Promise<AttackMessage | undefined> {
  if (conditionsOf(actor.plain, "entangled").length === 0) throw new Refusal("BS.BreakOut.NotEntangled");
  const self = figureOf(actor);
  const title = { key: "BS.BreakOut.Title" };
  return attack({ attacker: self, weapon: null, targets: [self], breakOut: true, title });
}
