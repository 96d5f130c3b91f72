import { roundDown } from "../numbers.ts";
import { describes } from "./conditions.ts";
import { itemLabel, itemSwitch, unless, type Clash } from "./defender.ts";
import { bypassOf, defenseOn, penetration, piercingSteps } from "./defenses.ts";
import type { Dice } from "./dice.ts";
import { locationOf, rolledBody, type Count } from "./roll.ts";
import { decide, step, sumOf, type Line, type Step, type Switch } from "./steps.ts";
import { whyNoBody } from "./strike.ts";

const POOLS = ["body", "stun"] as const;
type Pool = (typeof POOLS)[number];
export type Tally = Record<Pool, number>;

/** A step whose amount may have to wait for the dice. */
export interface Planned {
  step: Step;
  amountFor?: (tally: Tally, count: Count) => number;
  /** Left out of the working when it makes no difference. */
  quiet?: boolean;
}

/** What happens to any roll of the dice on this target. The odds run one plan over every possible roll. */
export interface Plan {
  /** What scales the blow itself. Knockback and an Entangle take BODY from here. */
  blow: Planned[];
  wound: Planned[];
}

function fixed(steps: Step[]): Planned[] {
  return steps.map((each) => ({ step: each }));
}

function times(lines: readonly Line[], factor: number, label: Step["label"] | string, state: Switch): Step[] {
  return factor === 1 ? [] : lines.map((line) => step(line, "times", factor, label, state));
}

function blowSteps(clash: Clash): Step[] {
  const { strike, defender, options } = clash;
  const on = (id: string): Switch => decide(options.overruled, id);
  const vulnerabilities = defender.armor.flatMap((item) => {
    const { vulnerability, vulnerablePool, vulnerableTo } = item.system;
    if (vulnerability === 1) return [];
    const reason = describes(vulnerableTo, strike.weapon) ? null : "BS.Ignored.OtherEffect";
    const state = unless(clash, itemSwitch(clash, item, false), `vulnerable-${item.id}`, reason);
    const pools = vulnerablePool === "both" ? POOLS : [vulnerablePool];
    return times(pools, vulnerability, itemLabel(clash, item), state);
  });
  return [
    ...times(POOLS, strike.share ?? 1, "BS.Step.Share", on("share")),
    ...times(["body"], strike.pulled ? 0.5 : 1, "BS.Step.Pulled", on("pulled")),
    ...times(["stun"], strike.doubled ? 2 : 1, "BS.Step.Doubled", on("doubled")),
    ...vulnerabilities,
  ];
}

/** The defense of an Entangle on the target, on any line. Null when the attack passes through it. */
export function entangleDefense(clash: Clash, line: Line): { state: Switch; steps: Step[] } | null {
  const { entangle } = clash.defender;
  if (!entangle || clash.strike.weapon.against === "mental" || bypassOf(clash) !== "none") return null;
  const state = decide(clash.options.overruled, "entangle");
  const points = line === "entangle" ? entangle.extra : entangle.extra + entangle.amount;
  const label = line === "entangle" ? "BS.Step.EntangleDefense" : "BS.Step.Entangle";
  const part = { points: entangle.extra, resistant: true, hardened: 0, impenetrable: 0 };
  const pierced = state.ignored ? [] : piercingSteps(clash, line, [part]);
  return { state, steps: [step(line, "minus", points, label, state), ...pierced] };
}

/** Only the best Damage Reduction counts. */
function reductionSteps(clash: Clash): Step[] {
  const { against, kind } = clash.strike.weapon;
  if (bypassOf(clash) !== "none") return [];
  let found = false;
  return clash.defender.armor
    .filter(({ system }) => system.reduction[against] > 0)
    .toSorted((a, b) => b.system.reduction[against] - a.system.reduction[against])
    .flatMap((item) => {
      const tooSoft = kind === "killing" && !item.system.reductionResistant;
      const reason = tooSoft ? "BS.Ignored.NotResistant" : found ? "BS.Ignored.Outdone" : null;
      const state = unless(
        clash,
        itemSwitch(clash, item, against !== "mental"),
        `reduction-${item.id}`,
        reason,
      );
      found ||= state.ignored === null;
      return times(POOLS, 1 - item.system.reduction[against] / 100, itemLabel(clash, item), state);
    });
}

/** Each half of the dice meets the whole defense. */
function reducedPenetration({ strike: { weapon }, options }: Clash, defense: number): Planned[] {
  if (!weapon.reducedPenetration || defense === 0) return [];
  const amountFor = ({ body }: Tally, count: Count): number => {
    const whole = body + defense;
    const first = roundDown((whole * count.firstHalf) / Math.max(1, rolledBody(weapon, count)));
    return Math.max(0, first - defense) + Math.max(0, whole - first - defense);
  };
  const state = decide(options.overruled, "reducedPenetration");
  return [{ step: step("body", "becomes", 0, "BS.Step.ReducedPenetration", state), amountFor }];
}

/** `dice` are those left after Damage Negation and distance. */
export function planDamage(clash: Clash, dice: Dice): Plan {
  const { strike, defender, options } = clash;
  const { weapon } = strike;
  const on = (id: string): Switch => decide(options.overruled, id);
  const killing = weapon.kind === "killing";

  const location = defender.vehicle ? null : locationOf(strike, options);
  const located = (pool: Pool, factor = 1): Step[] =>
    times([pool], factor, location && { key: `BS.Location.${location.id}` }, on("location"));
  const bodyFirst = killing && options.ruleset.bodyMultiplierFirst;

  const defenses = { body: defenseOn(clash, "body"), stun: defenseOn(clash, "stun") };
  const stopping = POOLS.flatMap((pool) => [
    ...(entangleDefense(clash, pool)?.steps ?? []),
    ...defenses[pool].steps,
  ]);
  const floored = killing ? "body" : "stun";
  const floor = penetration(clash, defenses[floored], dice);

  const wound: Planned[] = [
    ...fixed([...(bodyFirst ? located("body", location?.body) : []), ...stopping]),
    ...reducedPenetration(clash, -sumOf(stopping, "body")),
    ...fixed([
      ...(bodyFirst ? [] : located("body", location?.body)),
      ...(killing ? [] : located("stun", location?.normalStun)),
      ...reductionSteps(clash),
      ...times(POOLS, strike.rolledWith ? 0.5 : 1, "BS.Step.RolledWith", on("rolledWith")),
    ]),
  ];
  if (floor) {
    const penetrating = step(floored, "atLeast", 0, "BS.Step.Penetrating", floor);
    wound.push({ step: penetrating, amountFor: (_, count) => count.normalBody });
  }
  wound.push({
    step: step("stun", "atLeast", 0, "BS.Step.StunAtLeastBody", on("stunAtLeastBody")),
    amountFor: ({ body }) => Math.max(0, body),
    quiet: true,
  });
  return { blow: fixed(blowSteps(clash)), wound: withImmunities(clash, wound) };
}

/** The step that takes all the BODY away, if any. */
function noBodyStep(clash: Clash): Step | null {
  const weapon = { ...clash.strike.weapon, bypass: bypassOf(clash) };
  const label = clash.defender.vehicle && weapon.against === "mental" ? "BS.Step.NoMind" : whyNoBody(weapon);
  return label === null ? null : step("body", "becomes", 0, label, decide(clash.options.overruled, "noBody"));
}

function withImmunities(clash: Clash, wound: Planned[]): Planned[] {
  const noBody = noBodyStep(clash);
  const without = (line: Line, plan: Planned[]): Planned[] => plan.filter(({ step }) => step.line !== line);
  const kept = clash.defender.takesStun
    ? wound
    : [...without("stun", wound), { step: step("stun", "becomes", 0, "BS.Step.NoStun") }];
  if (!noBody) return kept;
  // Killing BODY is worked out even when none is taken, because it still sets the least STUN.
  const worked = noBody.ignored !== null || clash.strike.weapon.kind === "killing";
  return worked ? [...kept, { step: noBody }] : [{ step: noBody }, ...without("body", kept)];
}
