import { COSTS, figureCharacteristics } from "../../characteristics.ts";
import type { Character } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import type { Characteristic } from "../../data/characteristic.ts";
import type { Condition } from "../../data/condition.ts";
import { preview } from "../../ledger.ts";
import { range, sum } from "../../numbers.ts";
import type { Ruleset } from "../../rulesets.ts";
import { conditionsOf } from "../../statuses.ts";
import { faceCount, totalOf } from "../dice.ts";
import { decide, note, step, takenOn, type Step } from "../steps.ts";
import { figure, stamped, type Effect } from "../strike.ts";
import { openingSteps, weaken } from "../weaken.ts";
import { defendedSteps, SECONDS_PER_TURN, totalOfThrow, typedSteps, type Landing } from "./shared.ts";

const DEFENSIVE: Record<Ruleset["edition"], Characteristic[]> = {
  "5e": ["pd", "ed"],
  "6e": ["pd", "ed", "con", "dcv", "dmcv", "rec", "end", "body", "stun"],
};

/** Adjusting a defense has half the effect, rounded in the target's favor. */
export function halvingSteps({ strike: { weapon }, options }: Landing): Step[] {
  if (!weapon.affects || !DEFENSIVE[options.ruleset.edition].includes(weapon.affects)) return [];
  const op = weapon.kind === "drain" ? "times" : "timesUp";
  return [step("points", op, 0.5, "BS.Step.Defensive", decide(options.overruled, "defensive"))];
}

export function adjustmentsTo(target: Character, key: Characteristic | null): Condition[] {
  return conditionsOf(target, "adjusted").filter(({ characteristic }) => characteristic === key);
}

/** The points, and beside them what they do to the characteristic. */
export function adjusted({ strike, target }: Landing<Character>, steps: Step[], change: Change): Effect {
  const key = strike.weapon.affects;
  const points = figure("points", takenOn(steps, "points"));
  if (key === null || COSTS[target.system.edition][key] === null) {
    return { figures: [points], steps: [...steps, note("BS.Step.ByHand")], change: {} };
  }
  const valueOn = (actor: Character): number => figureCharacteristics(actor).values[key];
  const amount = Math.abs(valueOn(preview(target, change)) - valueOn(target));
  return {
    figures: [points, { line: null, amount, label: { key: `BS.Characteristic.${key}` } }],
    steps,
    change,
  };
}

function fading(landing: Landing<Character>, worked: Step[], sign: number): Effect {
  const { strike, options } = landing;
  const steps = [...worked, ...typedSteps(options, "points")];
  const amount = sign * takenOn(steps, "points");
  const until = options.now + SECONDS_PER_TURN;
  const condition = stamped(options, "adjusted", { characteristic: strike.weapon.affects, amount, until });
  return adjusted(landing, steps, amount === 0 ? {} : { add: [condition] });
}

export function drain(landing: Landing<Character>): Effect {
  return fading(
    landing,
    [...defendedSteps(landing, "points", totalOfThrow(landing)), ...halvingSteps(landing)],
    -1,
  );
}

/** All the Aid on a characteristic together stays within the most that these dice can roll. */
export function aid(landing: Landing<Character>): Effect {
  const { strike, target, options } = landing;
  const weakened = weaken(landing);
  const halving = halvingSteps(landing);
  const steps = [...openingSteps(weakened, "points", totalOfThrow(landing)), ...halving];

  const { dice } = weakened.thrown;
  const sixes = range(1, faceCount(dice)).map(() => 6);
  const most = takenOn([step("points", "start", totalOf(dice, sixes)), ...halving], "points");
  const given = sum(adjustmentsTo(target, strike.weapon.affects).map(({ amount }) => Math.max(0, amount)));
  const room = Math.max(0, most - given);
  if (takenOn(steps, "points") > room) {
    steps.push(step("points", "atMost", room, "BS.Step.AidLimit", decide(options.overruled, "limit")));
  }
  return fading(landing, steps, 1);
}
