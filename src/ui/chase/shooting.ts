import { sendToChase } from "../../actions/chase/requests.ts";
import { aliasesOf, chaseOf, runningChases, stageOf } from "../../actions/chase/stage.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { findFigure, type Figure } from "../../platform/figures.ts";
import { isActive, lineupOf, type ActiveEntrant } from "../../rules/chase/lineup.ts";
import { positionOf } from "../../rules/chase/position.ts";
import { Refusal } from "../../rules/refusal.ts";

/** The participant that a figure is, or is aboard. */
function entrantOf(item: ChaseItem, figure: Figure): ActiveEntrant | undefined {
  const lineup = lineupOf(positionOf(chaseOf(item)).participants, stageOf(item)).filter(isActive);
  const holding = (id: string): ActiveEntrant | never[] =>
    lineup.find((entrant) => entrant.id === id || entrant.crew.some((person) => person.id === id)) ?? [];
  return aliasesOf(figure).flatMap(holding)[0];
}

/** The running chase in which two figures are opponents, and the participant that the second is. */
export function chaseBetween(
  attacker: Figure,
  target: Figure,
): { item: ChaseItem; target: string } | undefined {
  for (const item of runningChases()) {
    const [from, at] = [entrantOf(item, attacker), entrantOf(item, target)];
    if (from && at && from.side !== at.side) return { item, target: at.id };
  }
  return undefined;
}

/** Declares a shot with a weapon that was dropped on a participant. */
export async function shootWith(
  item: ChaseItem,
  attacker: Figure,
  weapon: Item.Implementation | null,
  target: string,
): Promise<void> {
  if (!weapon?.isType("weapon")) throw new Refusal("BS.Chase.Refusal.NeedsWeapon");
  const crew = entrantOf(item, attacker)?.crew.map(({ id }) => id) ?? [];
  const { shooters } = positionOf(chaseOf(item));
  const owned = crew.filter((id) => findFigure(id)?.actor.isOwner);
  // A vehicle's own weapon is fired by whoever aboard has a shot left.
  const shooter =
    aliasesOf(attacker).find((id) => crew.includes(id)) ?? owned.find((id) => !shooters.has(id)) ?? owned[0];
  if (!shooter) throw new Refusal("BS.Chase.Refusal.NotInChase");
  await sendToChase(item, { kind: "shoot", shooter, weapon: weapon.id ?? "", target });
}
