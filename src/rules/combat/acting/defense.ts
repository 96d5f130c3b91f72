import { figureCharacteristics } from "../../characteristics.ts";
import { aweOf } from "../../damage/effects/senses.ts";
import type { PlainActor } from "../../data/actor.ts";
import type { Status } from "../../data/condition.ts";
import type { Phrase } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import { conditionsOf, statusesOf } from "../../statuses.ts";
import { vehicleFigures } from "../../vehicle.ts";
import { defensiveLevels } from "./levels.ts";
import { cutTo, modifier, thoseThatCount, totalOf, type Modifier } from "./modifiers.ts";
import { stanceName, stanceOf, tallyOf } from "./stance.ts";
import type { Surprise } from "./types.ts";

/** The attack that a defense is measured against. The default is a hand-to-hand blow in a fight. */
export interface Against {
  mental?: boolean;
  ranged?: boolean;
  surprise?: Surprise;
  /** Decides which kind of surprise the Surprised status is. */
  inCombat?: boolean;
}

export interface Defense {
  /** Or DMCV. */
  dcv: number;
  /** They add up to `dcv`, starting with the base. */
  modifiers: Modifier[];
  doublesStun: boolean;
  /** The penalty for a placed shot is halved. */
  halvesAim: boolean;
}

const HELPLESS = ["dead", "wrecked", "knockedOut"] as const;
const HALVING = ["stunned", "surprised", "blind", "grabbed", "prone"] as const;

export function defenseOf(target: PlainActor, against: Against, ruleset: Ruleset): Defense {
  const { mental = false, ranged = false, surprise = "none", inCombat = true } = against;
  const statuses = new Set(statusesOf(target, ruleset));
  const unaware = surprise === "none" ? statuses.has("surprised") && !inCombat : surprise === "outOfCombat";
  if (surprise !== "none") statuses.add("surprised");

  const modifiers = mental ? mentalModifiers(target) : physicalModifiers(target, ranged);
  const cut = worstCut(target, statuses, mental);
  if (cut) modifiers.push(cutTo(cut.fraction, cut.label, modifiers));
  return {
    dcv: totalOf(modifiers),
    modifiers,
    doublesStun: target.type === "character" && (unaware || statuses.has("knockedOut")),
    halvesAim: unaware || statuses.has("stunned"),
  };
}

function mentalModifiers(target: PlainActor): Modifier[] {
  const base = target.type === "vehicle" ? 0 : figureCharacteristics(target).values.dmcv;
  return [modifier("BS.Characteristic.dmcv", base), ...defensiveLevels(target, "mental")];
}

function physicalModifiers(target: PlainActor, ranged: boolean): Modifier[] {
  const { dcv } =
    target.type === "vehicle" ? vehicleFigures(target.system) : figureCharacteristics(target).values;
  const label = stanceName(target);
  return [
    modifier("BS.Characteristic.dcv", dcv),
    ...thoseThatCount(label ? [{ label, amount: stanceOf(target)?.amount ?? 0 }] : []),
    ...defensiveLevels(target, ranged ? "ranged" : "handToHand"),
  ];
}

/** DCV is halved only once, however many reasons there are. */
function worstCut(
  target: PlainActor,
  statuses: ReadonlySet<Status>,
  mental: boolean,
): { fraction: number; label: Phrase } | undefined {
  const nothing = (cause: string) => ({ fraction: 0, label: { key: `BS.Acting.NoDcv.${cause}` } }) as const;
  const half = (cause: string) => ({ fraction: 0.5, label: { key: `BS.Acting.HalfDcv.${cause}` } }) as const;

  const helpless = HELPLESS.find((status) => statuses.has(status));
  if (helpless) return nothing(helpless);
  if (mental) return undefined;
  const awe = aweOf(Math.max(0, ...conditionsOf(target, "awed").map(({ amount }) => amount)));
  if (statuses.has("entangled")) return nothing("entangled");
  if (awe === "cowed") return nothing("awed");
  const hindered = HALVING.find((status) => statuses.has(status));
  if (hindered) return half(hindered);
  if (awe === "awed") return half("awed");
  const stance = stanceOf(target);
  if (stance && Boolean(stance.extra) !== tallyOf(target, "gripChanged") > 0)
    return half(stance.subject === "recovery" ? "recovery" : "maneuver");
  return undefined;
}
