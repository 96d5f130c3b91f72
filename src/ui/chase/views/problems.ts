import { rowIsApplied } from "../../../actions/attack/revise.ts";
import { idFor } from "../../../actions/chase/ids.ts";
import { isAttackMessage } from "../../../models/attack-card.ts";
import { findFigure } from "../../../platform/figures.ts";
import { t } from "../../../platform/i18n.ts";
import { isActive, skillFor, type Entrant } from "../../../rules/chase/lineup.ts";
import { skillName } from "../log.ts";
import type { Scene } from "./scene.ts";

/** What needs seeing to, and how. */
export function problemsView(scene: Scene): string[] {
  const { position, lineup } = scene.situation;
  return position.ending
    ? []
    : [...unappliedHit(scene), ...lineup.flatMap((entrant) => troubleOf(scene, entrant))];
}

function troubleOf({ name }: Scene, entrant: Entrant): string[] {
  const { id, trouble, stopped, pilot } = entrant;
  if (trouble && !stopped)
    return [t(`BS.Chase.Trouble.${trouble}`, { name: name(trouble === "down" && pilot ? pilot.id : id) })];
  if (!isActive(entrant) || !findFigure(entrant.pilot.id)?.actor.isOwner) return [];
  const skill = skillFor(entrant.mode);
  if (entrant.pilot.actor.system.chase.ranks[skill] > 0) return [];
  return [t("BS.Chase.Trouble.noRank", { name: entrant.pilot.name, skill: skillName(skill) })];
}

/** A vehicle drives on until the hit that would wreck it is applied. */
function unappliedHit({ item, situation, name }: Scene): string[] {
  const step = situation.chase.steps.at(-1);
  if (step?.kind !== "shot" || !step.vehicle) return [];
  const card = game.messages.get(idFor(item, step, "shot"));
  const waits =
    isAttackMessage(card) && !card.system.card.withdrawn && !card.system.card.rows.some(rowIsApplied);
  return waits ? [t("BS.Chase.Trouble.unapplied", { name: name(step.shot.target) })] : [];
}
