import { currentRuleset } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { currentPhase, type Chart } from "../rules/combat/time/chart.ts";
import { byOrder, type Fighter } from "../rules/combat/time/fighter.ts";
import { NEW_FIGHT, type Fight, type Past } from "../rules/combat/time/history.ts";
import { isActing, isFree } from "../rules/combat/time/holding.ts";
import { fighterFor, type Participant } from "../rules/combat/time/step.ts";
import type { Phrase } from "../rules/refusal.ts";

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Combat: typeof ChartCombat<Combat.SubType>;
  }
  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: ChartCombat<SubType>;
  }
  interface FlagConfig {
    Combat: { "body-stun": { fight?: Fight; past?: Past; airborne?: boolean } };
  }
}

/** A combat that runs on the Speed Chart. Its `round` and `turn` only mirror the chart, for Foundry and for modules. */
export class ChartCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  get fight(): Fight {
    return this.flags[SYSTEM_ID]?.fight ?? NEW_FIGHT;
  }

  get past(): Past {
    return this.flags[SYSTEM_ID]?.past ?? {};
  }

  /** Whether it is fought in the air. */
  get airborne(): boolean {
    return this.flags[SYSTEM_ID]?.airborne ?? false;
  }

  override get combatant(): Combatant.Implementation | undefined {
    return this.combatants.get(currentPhase(this.fight.chart)?.id ?? "");
  }

  /** The place in `turns` of whoever is acting. */
  turnIn(chart: Chart): number | null {
    const index = this.turns.findIndex(({ id }) => id === currentPhase(chart)?.id);
    return index < 0 ? null : index;
  }

  override setupTurns(): this["turns"] {
    const turns = super.setupTurns();
    // The stored place goes stale as combatants come and go.
    this.turn = this.turnIn(this.fight.chart);
    return turns;
  }

  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return byOrder(fighterIn(a), fighterIn(b));
  }

  /** DEX gives the order, so there is nothing to roll. */
  override rollInitiative(): Promise<this> {
    return Promise.resolve(this);
  }
}

export function fighterIn(combatant: Combatant.Implementation): Fighter {
  return fighterFor(participantOf(combatant), currentRuleset());
}

export function participantOf({ id, actor, defeated }: Combatant.Implementation): Participant {
  return { id: id ?? "", actor: actor?.plain ?? null, defeated };
}

export function runningCombats(): Combat.Stored[] {
  return game.combats.filter((combat) => combat.fight.chart.clock > 0);
}

export interface Seat {
  combat: Combat.Stored;
  /** The combatant's id. */
  id: string;
}

/** An actor's place in a running combat. With several tokens, it is the one that is acting or holding. */
export function seatOf({ uuid }: Actor.Implementation): Seat | undefined {
  const seats = runningCombats().flatMap((combat) =>
    combat.combatants.filter(({ actor }) => actor?.uuid === uuid).map(({ id }) => ({ combat, id: id ?? "" })),
  );
  return (
    seats.find(({ combat, id }) => combat.combatant?.id === id) ??
    seats.find(({ combat, id }) => combat.fight.chart.holding.includes(id)) ??
    seats[0]
  );
}

export function runningCombatOf(actor: Actor.Implementation): Combat.Stored | undefined {
  return seatOf(actor)?.combat;
}

/** Whether it is this actor's Phase in a running combat, and free to spend. */
export function hasPhase(actor: Actor.Implementation): boolean {
  const seat = seatOf(actor);
  return seat !== undefined && isActing(seat.combat.fight.chart, seat.id);
}

/** What the actor's current Phase has gone on, if it leaves no time to act. */
export function phaseProblem(actor: Actor.Implementation): Phrase | undefined {
  const seat = seatOf(actor);
  const phase = seat && currentPhase(seat.combat.fight.chart);
  return phase && phase.id === seat.id && !isFree(phase) ? { key: `BS.Combat.Use.${phase.use}` } : undefined;
}
