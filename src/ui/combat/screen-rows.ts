import { fighterIn } from "../../models/combat.ts";
import { mayObserve, nameFor, portraitFor } from "../../platform/figures.ts";
import { say, signed, t } from "../../platform/i18n.ts";
import { iconPath } from "../../platform/icons.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { defenseOf } from "../../rules/combat/acting/defense.ts";
import { currentPhase } from "../../rules/combat/time/chart.ts";
import { segmentAt, SEGMENTS } from "../../rules/combat/time/phases.ts";
import { defenseTotals } from "../../rules/damage/totals.ts";
import { statusesOf, stunBand } from "../../rules/statuses.ts";
import { poolBar, type PoolBar } from "../partials/pool-bar.ts";
import { standingOf, type Standing } from "./controls.ts";

/** All that a row shows besides its actor's own data. It is cheap to work out, so it tells which rows changed. */
export interface RowState extends Standing {
  name: string;
  img: string;
  /** The Segment of the current Phase, if that is this combatant's. */
  acting: number | null;
  hidden: boolean;
  defeated: boolean;
  observed: boolean;
  editable: boolean;
  /** Null for a token that is not on this user's canvas. */
  targeted: boolean | null;
}

export function rowState(combat: Combat.Stored, combatant: Combatant.Implementation): RowState {
  const { actor, token, hidden, defeated } = combatant;
  const { chart } = combat.fight;
  const unowned = game.user.isGM ? combatant.name : null;
  const placed = token?.object;
  return {
    ...standingOf(combat, combatant),
    name: actor ? nameFor({ actor, token }) : (unowned ?? t("BS.Someone")),
    img: actor ? portraitFor({ actor, token }) : iconPath("character"),
    acting: currentPhase(chart)?.id === combatant.id ? segmentAt(chart.clock) : null,
    hidden,
    defeated,
    observed: actor !== null && mayObserve(actor),
    editable: actor?.isOwner ?? false,
    targeted: actor && placed?.visible ? game.user.targets.has(placed) : null,
  };
}

export interface RowContext extends Record<string, unknown> {
  figures: Figures | null;
}

interface Figures extends Record<string, unknown> {
  bars: (PoolBar | null)[];
}

export function rowContext(combatant: Combatant.Implementation, state: RowState): RowContext {
  const { actor } = combatant;
  const { phases, dex, state: fitness } = fighterIn(combatant);
  return {
    ...state,
    id: combatant.id,
    out: state.defeated || (state.observed && fitness === "out"),
    cells: SEGMENTS.map((segment) => ({
      segment,
      phase: phases.includes(segment),
      now: segment === state.acting,
    })),
    phases: t("BS.Screen.Phases", { segments: phases.join(", ") || "—" }),
    statuses: actor ? statusViews(actor, state.observed) : [],
    figures: actor && state.observed ? figuresOf(actor, dex, state.editable) : null,
  };
}

function statusViews({ plain, pools }: Actor.Implementation, observed: boolean): object[] {
  return statusesOf(plain, currentRuleset()).map((status) => ({
    img: iconPath(status),
    // The band would tell how low STUN is.
    key:
      status === "knockedOut" && observed ? `BS.Band.${stunBand(pools.stun.value)}` : `BS.Status.${status}`,
  }));
}

function figuresOf({ plain, pools }: Actor.Implementation, dex: number, editable: boolean): Figures {
  const isVehicle = plain.type === "vehicle";
  const names = isVehicle ? (["structure", "body", null] as const) : (["stun", "body", "end"] as const);
  const { pd, rpd, ed, red } = defenseTotals(plain);
  const { dcv, modifiers } = defenseOf(plain, {}, currentRuleset());
  return {
    dex: isVehicle ? "" : dex,
    bars: names.map((name) => name && poolBar(name, pools[name], { editable, compact: true })),
    dcv,
    dcvChanged: modifiers.length > 1,
    dcvWorking: modifiers
      .map(({ label, amount }, index) => `${say(label)} ${index ? signed(amount) : amount}`)
      .join(", "),
    defenses: [
      { total: pd, resistant: rpd },
      { total: ed, resistant: red },
    ],
  };
}
