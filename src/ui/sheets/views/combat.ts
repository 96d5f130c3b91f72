import { say, t } from "../../../platform/i18n.ts";
import { currentRuleset } from "../../../platform/settings.ts";
import { findManeuver } from "../../../rules/combat/acting/maneuvers.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { conditionsOf } from "../../../rules/statuses.ts";
import { armorRows } from "./armor.ts";
import { attackRows, maneuverRows } from "./attacks.ts";
import { defenseFigures } from "./figures.ts";
import { levelRows } from "./levels.ts";

/** The commonest standard maneuvers. The rest are among an attack's options. */
const AT_HAND = ["dodge", "block", "diveForCover", "grab", "disarm", "haymaker", "moveBy", "moveThrough"];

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

/** What a character can do besides a plain attack. The ways out of a hold appear only while held. */
function otherActions(actor: PlainActor): Action[] {
  if (actor.type !== "character") return [];
  const ids = [...(conditionsOf(actor, "grabbed").length > 0 ? ["escape"] : []), ...AT_HAND];
  const maneuvers = ids
    .map((id) => findManeuver(actor, id, currentRuleset()))
    .map(({ id, name, summary }) => ({ action: "useManeuver", id, label: say(name), hint: summary.key }));
  const breakOut = { action: "breakOut", label: t("BS.Sheet.BreakOut"), hint: "BS.Sheet.BreakOutHint" };
  return [
    ...(conditionsOf(actor, "entangled").some(({ amount }) => amount > 0) ? [breakOut] : []),
    ...maneuvers,
    { action: "presenceAttack", label: t("BS.Choice.kind.presence"), hint: "BS.Sheet.PresenceHint" },
  ];
}
