import { COSTS } from "../../characteristics.ts";
import type { Character } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import type { Characteristic } from "../../data/characteristic.ts";
import type { Condition } from "../../data/condition.ts";
import { isOneOf, sum } from "../../numbers.ts";
import { poolsOf } from "../../pools.ts";
import { conditionsOf, statusesOf } from "../../statuses.ts";
import { decide, step, takenOn, type Line, type Step } from "../steps.ts";
import { figure, stamped, type Effect } from "../strike.ts";
import { openingSteps, weaken } from "../weaken.ts";
import { adjusted, adjustmentsTo, halvingSteps } from "./adjust.ts";
import { normalBodyOfThrow, totalOfThrow, typedSteps, type Landing } from "./shared.ts";

const SECONDS_PER_DAY = 24 * 60 * 60;
const POOLS = ["body", "stun", "end"] as const;

interface Mending {
  steps: Step[];
  amount: number;
  /** Records the day's best roll. */
  add: Condition[];
}

/**
 * Cuts a Healing roll down to its excess over the day's best, and to what is missing. The best is kept in
 * character points, of which one on this line is worth `worth`.
 */
function mend(
  { target, options }: Landing<Character>,
  rolled: Step[],
  { key, line, missing, worth }: { key: Characteristic; line: Line; missing: number; worth: number },
): Mending {
  const today = conditionsOf(target, "healed").filter(
    ({ characteristic, until }) => characteristic === key && (until ?? Infinity) > options.now,
  );
  const best = Math.floor(Math.max(0, ...today.map(({ amount }) => amount)) / worth + 1e-9);
  const steps = [...rolled];
  if (best > 0)
    steps.push(step(line, "minus", best, "BS.Step.HealedToday", decide(options.overruled, "healed")));
  if (takenOn(steps, line) > missing) steps.push(step(line, "atMost", missing, "BS.Step.Missing"));
  if (statusesOf(target, options.ruleset).includes("dead")) {
    steps.push(step(line, "becomes", 0, "BS.Status.dead", decide(options.overruled, "dead")));
  }
  steps.push(...typedSteps(options, line));

  const amount = takenOn(steps, line);
  const record = stamped(options, "healed", {
    id: `${options.id}-healed-${key}`,
    characteristic: key,
    amount: Math.ceil(takenOn(rolled, line) * worth),
    until: options.now + SECONDS_PER_DAY,
  });
  return { steps, amount, add: amount > 0 ? [record] : [] };
}

function missingFrom(target: Character, pool: (typeof POOLS)[number]): number {
  const { value, max } = poolsOf(target)[pool];
  return Math.max(0, max - value);
}

function costOf(target: Character, key: Characteristic): number {
  return COSTS[target.system.edition][key] ?? 1;
}

/** Rolled like Normal damage, and restores that BODY and STUN. */
function simplified(landing: Landing<Character>): Effect {
  const { target } = landing;
  const weakened = weaken(landing);
  const restore = (key: "body" | "stun", read: ReturnType<typeof totalOfThrow>): Mending =>
    mend(landing, openingSteps(weakened, key, read), {
      key,
      line: key,
      missing: missingFrom(target, key),
      worth: costOf(target, key),
    });
  const body = restore("body", normalBodyOfThrow(landing));
  const stun = restore("stun", totalOfThrow(landing));
  return {
    figures: [figure("body", body.amount), figure("stun", stun.amount)],
    steps: [...body.steps, ...stun.steps],
    change: { body: body.amount, stun: stun.amount, add: [...body.add, ...stun.add] },
  };
}

/** Gives Drained points back, the oldest first. */
function undrain(drains: Condition[], points: number): Required<Pick<Change, "add" | "remove">> {
  const add: Condition[] = [];
  const remove: string[] = [];
  let left = points;
  for (const drained of drains) {
    if (left <= 0) break;
    if (left >= -drained.amount) remove.push(drained.id);
    else add.push({ ...drained, amount: drained.amount + left });
    left += drained.amount;
  }
  return { add, remove };
}

export function healing(landing: Landing<Character>): Effect {
  const { strike, target } = landing;
  const key = strike.weapon.affects;
  if (key === null) return simplified(landing);
  const rolled = [
    ...openingSteps(weaken(landing), "points", totalOfThrow(landing)),
    ...halvingSteps(landing),
  ];
  const drains = adjustmentsTo(target, key).filter(({ amount }) => amount < 0);
  const drained = sum(drains.map(({ amount }) => -amount));
  const cost = costOf(target, key);
  const wounded = isOneOf(POOLS, key) ? missingFrom(target, key) : 0;
  const missing = drained + Math.ceil(wounded * cost - 1e-9);

  const { steps, amount, add } = mend(landing, rolled, { key, line: "points", missing, worth: 1 });
  const returned = undrain(drains, amount);
  const mended = Math.min(wounded, Math.floor(Math.max(0, amount - drained) / cost + 1e-9));
  const change = { [key]: mended, add: [...add, ...returned.add], remove: returned.remove };
  const effect = adjusted(landing, steps, isOneOf(POOLS, key) ? change : { ...returned, add: change.add });
  const figures = effect.figures.map((each) =>
    each.line ? each : { ...each, amount: each.amount + mended },
  );
  return { ...effect, figures };
}
