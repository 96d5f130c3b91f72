// A grabber has half DCV from the moment of the hit. This gives it back when the hold fails after all.
import * as v from "valibot";
import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";
import { findFigure, requireOwned } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { costId } from "../../rules/attack/card.ts";
import { verdictsOf } from "../../rules/attack/verdict.ts";
import { letGo, stanceCameFrom } from "../../rules/combat/acting/stance.ts";
import { rowIsApplied } from "../attack/revise.ts";
import { commit, revert } from "../ledger.ts";
import { blowsAt, stillHolds } from "./incoming.ts";

interface Grip {
  message: AttackMessage;
  grabber: Actor.Implementation;
}

/** The grabs at an actor that still decide their attacker's DCV. A Sweep halves it whether or not it holds. */
function gripsOn(actor: Actor.Implementation): Grip[] {
  const grabs = game.messages.filter((message) => {
    const plan = isAttackMessage(message) ? message.system.attack.plan : undefined;
    return plan?.effects.grabs === true && plan.cost.stance?.halvesDcv === false;
  });
  return [...blowsAt(actor, grabs)].flatMap(({ message }) => {
    const grabber = findFigure(message.system.attack.attacker)?.actor;
    return grabber && stanceCameFrom(grabber.plain, costId(message.id)) ? [{ message, grabber }] : [];
  });
}

async function settle({ message, grabber }: Grip): Promise<void> {
  const { card } = message.system;
  const verdicts = verdictsOf(card);
  const holds = card.rows.some((row) =>
    rowIsApplied(row) ? stillHolds(row) : verdicts.get(row.id) === "hit",
  );
  const id = `${message.id}-grip`;
  await (holds ? revert(grabber, id) : commit(grabber, { id, kind: "cost", label: "" }, letGo));
}

const requestSettling = defineIntent(
  "settleGrips",
  v.object({ uuid: v.string() }),
  async ({ uuid }, sender) => {
    // With no GM, another's grabber cannot be written to.
    const grips = gripsOn(requireOwned(uuid, sender)).filter(({ grabber }) => grabber.isOwner);
    await Promise.all(grips.map(settle));
  },
  { withoutGM: true },
);

/** Call it when an actor has Blocked or escaped, or has taken that back. */
export async function settleGrips(actor: Actor.Implementation): Promise<void> {
  if (gripsOn(actor).length > 0) await requestSettling({ uuid: actor.uuid });
}
