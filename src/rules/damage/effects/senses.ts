import { figureCharacteristics } from "../../characteristics.ts";
import type { Character } from "../../data/actor.ts";
import { flashSegments } from "../roll.ts";
import { decide, note, step, sumOf, takenOn } from "../steps.ts";
import { figure, stamped, type Effect } from "../strike.ts";
import { openingSteps, weaken } from "../weaken.ts";
import { defendedSteps, SECONDS_PER_TURN, totalOfThrow, typedSteps, type Landing } from "./shared.ts";

export function flash(landing: Landing<Character>): Effect {
  const { strike, options } = landing;
  const { sense } = strike.weapon;
  const steps = [
    ...defendedSteps(landing, "segments", (thrown) => flashSegments(thrown, options.ruleset)),
    ...typedSteps(options, "segments"),
  ];
  const segments = takenOn(steps, "segments");
  const figures = [figure("segments", segments)];
  if (segments === 0) return { figures, steps, change: {} };
  const flashed = stamped(options, "flashed", {
    subject: sense,
    amount: segments,
    until: options.now + segments,
  });
  return { figures, steps: [...steps, note(`BS.Step.Flashed.${sense}`)], change: { add: [flashed] } };
}

/** What a Presence Attack does, by each full 10 of its margin. */
const AWE = ["impressed", "hesitant", "awed", "cowed"] as const;

export function aweOf(margin: number): (typeof AWE)[number] | undefined {
  return AWE[Math.min(AWE.length - 1, Math.floor(margin / 10))];
}

export function presence(landing: Landing<Character>): Effect {
  const { target, options } = landing;
  const { pre, ego } = figureCharacteristics(target).values;
  const label = `BS.Characteristic.${ego > pre ? "ego" : "pre"}`;
  const steps = [
    ...openingSteps(weaken(landing), "margin", totalOfThrow(landing)),
    step("margin", "minus", Math.max(pre, ego, 0), label, decide(options.overruled, "own")),
    ...typedSteps(options, "margin"),
  ];
  const margin = sumOf(steps, "margin");
  const figures = [figure("margin", margin)];
  const awe = aweOf(margin);
  if (!awe) return { figures, steps: [...steps, note("BS.Step.Unmoved")], change: {} };
  const state = decide(options.overruled, "awed");
  const add = [stamped(options, "awed", { amount: margin, until: options.now + SECONDS_PER_TURN })];
  return {
    figures,
    steps: [...steps, note(`BS.Step.Awe.${awe}`, state)],
    change: state.ignored ? {} : { add },
  };
}
