import { figureCharacteristics } from "../../characteristics.ts";
import type { PlainActor } from "../../data/actor.ts";
import { sum } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import type { Ruleset } from "../../rulesets.ts";
import { incapacity, statusesOf } from "../../statuses.ts";
import { phasesOf } from "./phases.ts";
import { recoveryDenial } from "./recovery.ts";

/** What the Speed Chart needs to know of a combatant. */
export interface Fighter {
  id: string;
  phases: number[];
  /** With Lightning Reflexes. */
  dex: number;
  stun: number;
  /** The chart passes over whoever is `out`: a Phase would do nothing for them. */
  state: "ready" | "stunned" | "dazed" | "out";
}

/** Every step, sort and redraw asks about every combatant, and few of them have changed. */
const known = new WeakMap<PlainActor, { ruleset: Ruleset; figures: Omit<Fighter, "id"> }>();

export function fighterOf(id: string, actor: PlainActor | null, ruleset: Ruleset): Fighter {
  if (actor?.type !== "character") return { id, phases: [], dex: 0, stun: 0, state: "out" };
  const cached = known.get(actor);
  if (cached?.ruleset === ruleset) return { id, ...cached.figures };

  const { spd, dex } = figureCharacteristics(actor).values;
  const reflexes = sum(actor.powers.map(({ system }) => (system.active ? system.lightningReflexes : 0)));
  const figures = {
    phases: phasesOf(spd),
    dex: dex + reflexes,
    stun: poolsOf(actor).stun.value,
    state: stateOf(actor, ruleset),
  };
  known.set(actor, { ruleset, figures });
  return { id, ...figures };
}

/** Highest DEX first. Ids are random, so they break a tie by chance, and the same way all fight long. */
export function byOrder(a: Fighter, b: Fighter): number {
  return b.dex - a.dex || Number(a.id > b.id) - Number(a.id < b.id);
}

function stateOf(actor: PlainActor, ruleset: Ruleset): Fighter["state"] {
  if (!incapacity(actor, ruleset)) return "ready";
  if (statusesOf(actor, ruleset).includes("stunned")) return "stunned";
  return recoveryDenial(actor, "phase", ruleset) ? "out" : "dazed";
}
