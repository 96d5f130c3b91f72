import { winsContest } from "../combat/acting/contest.ts";
import { normalBodyOf, parseDice } from "../damage/dice.ts";
import { resolveHit } from "../damage/resolve-hit.ts";
import { decide, note } from "../damage/steps.ts";
import { stamped, type Effect, type HitOptions, type Strike } from "../damage/strike.ts";
import type { PlainActor } from "../data/actor.ts";
import { preview } from "../ledger.ts";
import { poolsOf } from "../pools.ts";
import { RULESETS } from "../rulesets.ts";
import { statusesOf, stunBand } from "../statuses.ts";
import type { AttackCard, HitDice, Row, RowResult } from "./card.ts";
import { withSpoiledRecovery } from "./spoiled-recovery.ts";

type Basis = Pick<AttackCard, "plan" | "breakOut">;

export function strikeOf(
  { plan, breakOut }: Basis,
  row: { dice: HitDice } & Partial<Pick<Row, "circumstances" | "impact">>,
): Strike {
  const { dice, circumstances = {}, impact } = row;
  if (impact) return { ...dice, ...circumstances, weapon: impact.weapon };
  const strike = { ...dice, ...circumstances, weapon: plan.weapon, breakOut };
  if (circumstances.share) return { ...strike, weapon: { ...plan.weapon, noKnockback: true } };
  const { halvesBody, targetFalls, grabs } = plan.effects;
  return { ...strike, martial: plan.maneuver.martial, pulled: halvesBody, falls: targetFalls, grabs };
}

export function optionsOf({
  rules,
}: Pick<AttackCard, "rules">): Pick<HitOptions, "ruleset" | "multiplier" | "knockback"> {
  return { ...rules, ruleset: RULESETS[rules.ruleset] };
}

/** What a row would do to its target as it is now. The preview and Apply both come here. */
export function resultOf(card: AttackCard, row: Row, target: PlainActor, now: number): RowResult {
  const options = { ...optionsOf(card), now, id: row.id, overruled: row.overruled, typed: row.typed };
  const effect = effectWithoutDamage(card, row, options);
  const { figures, steps, change, body, stun, structure, stunned, knockback, helpful } = effect
    ? {
        ...effect,
        body: 0,
        stun: 0,
        structure: -(effect.change.structure ?? 0),
        stunned: false,
        knockback: null,
        helpful: false,
      }
    : withSpoiledRecovery(resolveHit(strikeOf(card, row), target, options), target, {
        ...options,
        now: struckAt(card, row) ?? now,
      });

  const after = preview(target, change);
  const before = statusesOf(target, options.ruleset);
  const statuses = statusesOf(after, options.ruleset).filter((status) => !before.includes(status));
  return {
    figures,
    steps,
    change,
    body,
    stun,
    structure,
    stunned,
    knockback,
    helpful,
    statuses,
    band: stunBand(poolsOf(after).stun.value),
  };
}

function struckAt({ landsAt, rows }: AttackCard, row: Row): number | undefined {
  return landsAt ?? row.rolledAt ?? rows.find(({ id }) => id === row.after)?.rolledAt;
}

/** The part of a blow that its attacker takes too. A Move Through that moves nobody returns all of it. */
export function attackerShareOf(
  card: Basis & Pick<AttackCard, "rules">,
  blow: Row,
  target: PlainActor,
): number {
  const { maneuver, effects } = card.plan;
  if (maneuver.id !== "moveThrough" || card.rules.knockback === "none") return effects.attackerShare;
  const { knockback } = resolveHit(strikeOf(card, blow), target, {
    ...optionsOf(card),
    now: 0,
    id: blow.id,
    overruled: blow.overruled,
  });
  return knockback ? effects.attackerShare : 1;
}

function effectWithoutDamage(card: AttackCard, row: Row, options: HitOptions): Effect | undefined {
  if (card.structure !== null) {
    // A vehicle's only health is Structure, so the figure that the GM types over is filed under BODY.
    const amount = row.typed.body ?? card.structure;
    return {
      figures: [{ line: "body", amount, label: { key: "BS.Pool.structure" } }],
      steps: [],
      change: { structure: 0 - amount },
    };
  }
  return card.plan.effects.damages || row.impact ? undefined : maneuverEffect(card, row, options);
}

export function contestOf(
  { plan }: AttackCard,
  { contest, dice }: Row,
): { won: boolean; attacker: number; defender: number } | null {
  if (!contest) return null;
  const attacker = normalBodyOf(parseDice(plan.weapon.dice), dice.faces);
  const defender = normalBodyOf(parseDice(contest.dice), contest.faces);
  return { won: winsContest(attacker, defender), attacker, defender };
}

/** A grab, a trip or a disarm. */
function maneuverEffect(card: AttackCard, row: Row, options: HitOptions): Effect {
  const { plan } = card;
  const caused = [
    { applies: plan.effects.grabs, kind: "grabbed", label: "BS.Step.Grabbed" } as const,
    { applies: plan.effects.targetFalls, kind: "prone", label: "BS.Step.Falls" } as const,
  ]
    .filter(({ applies }) => applies)
    .map((effect) => ({ ...effect, state: decide(options.overruled, effect.kind) }));
  const steps = caused.map(({ label, state }) => note(label, state));
  const contest = contestOf(card, row);
  if (contest) {
    const { won, ...data } = contest;
    steps.push(note({ key: `BS.Card.ContestScore.${won ? "won" : "lost"}`, data }));
  }
  const add = caused.filter(({ state }) => !state.ignored).map(({ kind }) => stamped(options, kind));
  return { figures: [], steps, change: { add } };
}
