import type { Change } from "../../data/change.ts";
import { conditionIds } from "../../statuses.ts";
import { entangleDefense } from "../plan.ts";
import { readStrike } from "../roll.ts";
import { decide, note, step, takenOn } from "../steps.ts";
import { figure, stamped, whyNoBody, type Effect } from "../strike.ts";
import { openingSteps, weaken } from "../weaken.ts";
import { normalBodyOfThrow, typedSteps, type Landing } from "./shared.ts";

/** A second Entangle joins the first: the higher BODY plus 1, and the higher DEF. */
export function entangle(landing: Landing): Effect {
  const { defender, options } = landing;
  const weakened = weaken(landing);
  const steps = openingSteps(weakened, "entangle", normalBodyOfThrow(landing));
  const joining = decide(options.overruled, "joined");
  const earlier = takenOn(steps, "entangle") > 0 ? defender.entangle : null;
  if (earlier) {
    steps.push(
      step("entangle", "atLeast", earlier.amount, "BS.Step.EarlierEntangle", joining),
      step("entangle", "plus", 1, "BS.Step.SecondEntangle", joining),
    );
  }
  steps.push(...typedSteps(options, "entangle"));

  const amount = takenOn(steps, "entangle");
  const figures = [figure("entangle", amount)];
  if (amount === 0) return { figures, steps, change: {} };
  const extra = Math.max(weakened.left.dice.whole, earlier && !joining.ignored ? earlier.extra : 0);
  steps.push(note({ key: "BS.Step.Entangled", data: { body: amount, defense: extra } }));
  const add = [stamped(options, "entangled", { amount, extra })];
  return { figures, steps, change: { add, remove: conditionIds(landing.target, "entangled") } };
}

/** What a blow of so much BODY does to the Entangle on its target. */
export function strikeEntangle(landing: Landing, force: number): Effect {
  const held = landing.defender.entangle;
  const defense = entangleDefense(landing, "entangle");
  if (!held || !defense || defense.state.ignored || whyNoBody(landing.strike.weapon) !== null) {
    return { figures: [], steps: [], change: {} };
  }
  const steps = [
    step("entangle", "start", force),
    ...defense.steps,
    ...typedSteps(landing.options, "entangle"),
  ];
  const lost = Math.min(held.amount, takenOn(steps, "entangle"));
  const body = held.amount - lost;
  steps.push(note(body > 0 ? { key: "BS.Step.EntangleHolds", data: { body } } : "BS.Step.EntangleBreaks"));
  const weaker: Change = lost > 0 ? { add: [{ ...held, amount: body }] } : {};
  const change = body > 0 ? weaker : { remove: conditionIds(landing.target, "entangled") };
  return { figures: [figure("entangle", lost)], steps, change };
}

export function breakOut(landing: Landing): Effect {
  if (landing.defender.entangle)
    return strikeEntangle(landing, readStrike(landing.strike, landing.options).body);
  // An Entangle that was set by hand has no BODY to wear down.
  const remove = conditionIds(landing.target, "entangled");
  return { figures: [], steps: [note("BS.Step.EntangleBreaks")], change: { remove } };
}
