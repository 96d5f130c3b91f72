// Rolls each kind of maneuver that is no attack, and words its card.
import type { Check, ContestSide } from "../../models/check.ts";
import type { DiceTray } from "../../platform/dice.ts";
import { findFigure, targetedFigures, uuidOf } from "../../platform/figures.ts";
import { signed } from "../../platform/i18n.ts";
import { strengthDice, winsContest } from "../../rules/combat/acting/contest.ts";
import { EVEN_ROLL } from "../../rules/combat/acting/attack-roll.ts";
import { blockModifiers, diveModifiers, escapeDice, keepsUp } from "../../rules/combat/acting/defensive.ts";
import type { Maneuver } from "../../rules/combat/acting/maneuvers.ts";
import { modifier } from "../../rules/combat/acting/modifiers.ts";
import { countedDistance } from "../../rules/combat/acting/range.ts";
import type { ActingRules } from "../../rules/combat/acting/types.ts";
import { faceCount, normalBodyOf, parseDice } from "../../rules/damage/dice.ts";
import type { Character } from "../../rules/data/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { conditionIds } from "../../rules/statuses.ts";
import { UNSEEN, type Roller } from "../attack/rows.ts";
import { rollUnder } from "./checks.ts";
import { holdOn, incomingBlow, type Blow } from "./incoming.ts";

export interface Move {
  actor: Actor.Implementation;
  character: Character;
  maneuver: Maneuver;
  rules: ActingRules;
  /** The hit to Block. The default is the latest that has yet to land. */
  blow?: Blow | undefined;
  /** How far to Dive For Cover. */
  meters: number;
}

type Resolution = Omit<Check, "subject" | "title" | "what">;
type Resolver = (tray: DiceTray) => Promise<Resolution>;

/** Refuses at once what cannot be done, so that no Phase is lost on it, and leaves the rolling for later. */
export function resolverFor(move: Move): Resolver {
  const { effect, id } = move.maneuver;
  if (effect === "block") return block(move);
  if (effect === "escape") return escape(move);
  return id === "diveForCover" ? dive(move) : dodge(move);
}

function dodge({ maneuver, rules }: Move): Resolver {
  const key = rules.inCombat ? "BS.Check.Dodging" : "BS.Check.DodgingUntracked";
  return () => Promise.resolve({ notes: [{ key, data: { dcv: signed(maneuver.dcv) } }] });
}

function block({
  actor,
  character,
  maneuver,
  rules,
  blow = incomingBlow(actor, maneuver.id),
}: Move): Resolver {
  const own = [modifier("BS.Check.Base", EVEN_ROLL), ...blockModifiers(character, maneuver, rules.ruleset)];
  const mark = maneuver.id === "rollWithAPunch" ? "rolledWith" : "blocked";
  const attack = blow?.row.attack;
  if (!blow || !attack) {
    // With nothing to stop yet, a Block is a guard that is kept up.
    if (mark !== "blocked" || !rules.inCombat || keepsUp(character, maneuver))
      throw new Refusal("BS.Acting.Refusal.NoBlow");
    return () => Promise.resolve({ notes: [{ key: "BS.Check.Ready" }] });
  }
  return async (tray) => {
    const { roll, success } = await rollUnder(tray, own, [
      modifier("BS.Check.AttackerOcv", 0 - attack.aimed.ocv),
    ]);
    return {
      roll,
      other: blow.message.system.attack.attacker,
      outcome: {
        success,
        words: { key: success ? `BS.Check.Stopped.${mark}` : `BS.Check.NotStopped.${mark}` },
      },
      notes: success && mark === "blocked" && rules.inCombat ? [{ key: "BS.Check.BlockerFirst" }] : [],
      ...(success ? { marked: { messageId: blow.message.id, rowId: blow.row.id, mark } } : {}),
    };
  };
}

function dive({ character, maneuver, meters, rules: { ruleset } }: Move): Resolver {
  const data = { distance: countedDistance(meters, ruleset) };
  return async (tray) => {
    const { roll, success } = await rollUnder(tray, diveModifiers(character, meters));
    return {
      roll,
      outcome: {
        success,
        words: success ? { key: `BS.Check.Dived.${ruleset.edition}`, data } : { key: "BS.Check.DiveFailed" },
      },
      notes: success && maneuver.note ? [maneuver.note] : [],
    };
  };
}

function escape({ actor, character, maneuver }: Move): Resolver {
  if (conditionIds(character, "grabbed").length === 0) throw new Refusal("BS.Acting.Refusal.NotGrabbed");
  const card = holdOn(actor)?.message.system.attack;
  const holder = (card && findFigure(card.attacker)) ?? targetedFigures().find((one) => one.actor !== actor);
  if (!holder) throw new Refusal("BS.Acting.Refusal.NoHolder");
  // A choke's dice are its damage, so it holds with plain STR.
  const holding =
    card && !card.plan.effects.damages ? card.plan.weapon.dice : strengthDice(holder.actor.plain);
  return async (tray) => {
    const [own, other] = [
      await rollSide(escapeDice(character, maneuver), tray),
      await rollSide(holding, UNSEEN),
    ];
    const success = winsContest(own.body, other.body);
    return {
      other: uuidOf(holder),
      contest: { own, other },
      outcome: { success, words: { key: success ? "BS.Check.Escaped" : "BS.Check.StillHeld" } },
    };
  };
}

async function rollSide(text: string, roller: Roller): Promise<ContestSide> {
  const dice = parseDice(text);
  const faces = await roller.roll(faceCount(dice));
  return { faces, body: normalBodyOf(dice, faces) };
}
