import { say, t } from "../../../platform/i18n.ts";
import { currentRuleset } from "../../../platform/settings.ts";
import { isAttack, standardManeuvers } from "../../../rules/combat/acting/maneuvers.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { conditionsOf } from "../../../rules/statuses.ts";
import { armorRows } from "./armor.ts";
import { attackRows, maneuverRows } from "./attacks.ts";
import { defenseFigures } from "./figures.ts";
import { levelRows } from "./levels.ts";

interface Action {
  action: string;
  id?: string;
  label: string;
  /** A language key. */
  hint: string;
}

export function combatView(actor: Actor.Implementation): object {
  const { plain } = actor;
  return {
    martial: plain.type === "character",
    attacks: attackRows(actor),
    maneuvers: maneuverRows(actor),
    actions: otherActions(plain),
    levels: levelRows(plain),
    armor: armorRows(actor),
    totals: defenseFigures(plain),
  };
}

/** What a character can do besides attacking. The ways out of a hold appear only while held. */
function otherActions(actor: PlainActor): Action[] {
  if (actor.type !== "character") return [];
  const maneuvers = standardManeuvers(currentRuleset())
    .filter((maneuver) => !isAttack(maneuver))
    .filter(({ effect }) => effect !== "escape" || conditionsOf(actor, "grabbed").length > 0)
    .map(({ id, name, summary }) => ({ action: "useManeuver", id, label: say(name), hint: summary.key }));
  const breakOut = { action: "breakOut", label: t("BS.Sheet.BreakOut"), hint: "BS.Sheet.BreakOutHint" };
  return [
    ...(conditionsOf(actor, "entangled").some(({ amount }) => amount > 0) ? [breakOut] : []),
    ...maneuvers,
    { action: "presenceAttack", label: t("BS.Choice.kind.presence"), hint: "BS.Sheet.PresenceHint" },
  ];
}
