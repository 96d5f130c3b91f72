import * as v from "valibot";
import type { AttackMessage } from "../../models/attack-card.ts";
import { hasPhase } from "../../models/combat.ts";
import { DiceTray } from "../../platform/dice.ts";
import { figureOf, requireActor, requireOwned } from "../../platform/figures.ts";
import { say } from "../../platform/i18n.ts";
import { defineIntent } from "../../platform/relay.ts";
import { currentRuleset } from "../../platform/settings.ts";
import type { Row } from "../../rules/attack/card.ts";
import { mostBurnDice } from "../../rules/combat/acting/cost.ts";
import { bestBlock, costOfManeuver, keepsUp, maneuverChange } from "../../rules/combat/acting/defensive.ts";
import { findManeuver, isAttack } from "../../rules/combat/acting/maneuvers.ts";
import { tallyOf } from "../../rules/combat/acting/stance.ts";
import { METERS_PER_INCH } from "../../rules/damage/points.ts";
import { receiptFor } from "../../rules/ledger.ts";
import { Refusal } from "../../rules/refusal.ts";
import { incapacity } from "../../rules/statuses.ts";
import { actingRulesFor } from "../attack/acting-rules.ts";
import { UNSEEN } from "../attack/rows.ts";
import { abort } from "../combat/requests.ts";
import { commit } from "../ledger.ts";
import { mayAct } from "../may-act.ts";
import { postCheck } from "./checks.ts";
import { answers, canBlock, isBlockable, markBlow } from "./incoming.ts";
import { ownCharacter } from "./own-character.ts";
import { resolverFor, type Move } from "./resolve.ts";

const requestManeuver = defineIntent(
  "maneuver",
  v.object({ id: v.string(), uuid: v.string(), maneuverId: v.string(), success: v.nullable(v.boolean()) }),
  async ({ id, uuid, maneuverId, success }, sender) => {
    const actor = requireOwned(uuid, sender);
    const rules = actingRulesFor(actor);
    const character = ownCharacter(actor);
    const maneuver = findManeuver(character, maneuverId, rules.ruleset);
    const burnFaces = await UNSEEN.roll(mostBurnDice(costOfManeuver(character, maneuver, rules).end));
    await commit(actor, { id, kind: "cost", label: say(maneuver.name) }, (current) =>
      current.type !== "character" || receiptFor(current, id)
        ? null
        : maneuverChange(current, maneuver, { id, success, burnFaces }, rules),
    );
  },
  { withoutGM: true },
);

/** Uses a maneuver that is no attack, such as a Dodge or a Block. Out of turn, that is an Abort. */
export async function defend(
  actor: Actor.Implementation,
  maneuverId: string,
  { blow, meters = METERS_PER_INCH }: Partial<Pick<Move, "blow" | "meters">> = {},
): Promise<void> {
  const character = ownCharacter(actor);
  const rules = actingRulesFor(actor);
  const maneuver = findManeuver(character, maneuverId, rules.ruleset);
  if (isAttack(maneuver)) throw new Refusal("BS.Acting.Refusal.IsAttack");
  const resolve = resolverFor({ actor, character, maneuver, rules, blow, meters });

  const figure = figureOf(actor);
  if (!(await mayAct(figure, { takesTime: !maneuver.aborts }))) return;
  const aborted = maneuver.aborts && rules.inCombat && !hasPhase(actor) && !keepsUp(character, maneuver);
  // A GM who has just let a helpless character act is not asked again.
  if (aborted && !(await abort(actor, { force: incapacity(character, rules.ruleset) !== undefined }))) return;

  const tray = new DiceTray();
  const resolution = await resolve(tray);
  const id = foundry.utils.randomID();
  const title = { key: "BS.Check.Title.Maneuver" };
  const check = { ...resolution, title, what: maneuver.name, changed: actor.uuid, aborted };
  await Promise.all([
    postCheck(figure, check, { id, rolls: tray.rolls }),
    requestManeuver({ id, uuid: actor.uuid, maneuverId, success: resolution.outcome?.success ?? null }),
    resolution.marked && markBlow({ ...resolution.marked, on: true }),
  ]);
}

/** The maneuvers with which this user could answer a pending hit, each with its label's key. */
export function rowDefenses(message: AttackMessage, row: Row): { id: string; label: string }[] {
  const target = isBlockable(message, row) ? requireActor(row.target).plain : undefined;
  const ruleset = currentRuleset();
  if (target?.type !== "character" || incapacity(target, ruleset) || tallyOf(target, "failedBlocks") > 0)
    return [];
  return [
    { id: bestBlock(target, ruleset), label: "BS.Maneuver.Name.block" },
    { id: "rollWithAPunch", label: "BS.Maneuver.Name.rollWithAPunch" },
  ].filter(({ id }) => answers(id, message));
}

export async function defendRow(message: AttackMessage, row: Row, maneuverId: string): Promise<void> {
  if (!canBlock(message, row) || !answers(maneuverId, message)) throw new Refusal("BS.Acting.Refusal.NoBlow");
  await defend(requireActor(row.target), maneuverId, { blow: { message, row } });
}
