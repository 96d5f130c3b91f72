import fc from "fast-check";
import { expect, it } from "vitest";
import { choicesOf } from "../../../src/rules/chase/contest.ts";
import { isActive } from "../../../src/rules/chase/lineup.ts";
import { bidsOf } from "../../../src/rules/chase/steps.ts";
import { recoverableValues } from "../../../src/rules/chase/values.ts";
import { CHASE_SKILLS } from "../../../src/rules/data/runner.ts";
import { vehicle } from "../actors.ts";
import { Play, runner } from "./play.ts";

const MOST_MOVES = 300;
const RUNS = { numRuns: 60 };

const figures = fc.record({ rank: fc.nat(7), physical: fc.nat(3), luck: fc.nat(3), prc: fc.nat(8) });
const car = fc.record({
  maneuverability: fc.nat(7),
  armor: fc.nat(2),
  structurePoints: fc.integer({ min: 1, max: 3 }),
});
const side = fc.array(fc.record({ figures, car }), { minLength: 1, maxLength: 2 });
const game = fc.record({
  mode: fc.constantFrom("foot", "motor", "flight"),
  quarry: side,
  pursuer: side,
  winsNeeded: fc.integer({ min: 1, max: 5 }),
  luckLimit: fc.constantFrom("each", "shared"),
  vehicleDamage: fc.constantFrom("one", "remainder"),
});

function setUp({ mode, quarry, pursuer, ...options }) {
  const actors = {};
  const enter = (name, entries) =>
    entries.map(({ figures, car }, index) => {
      const id = `${name}${index}`;
      actors[id] = runner({ ...figures, race: mode === "flight" ? "angel" : "human" });
      if (mode !== "motor") return id;
      actors[`${id}car`] = vehicle({ ...car, driver: id });
      return `${id}car`;
    });
  return new Play(actors, { quarry: enter("q", quarry), pursuer: enter("p", pursuer), ...options });
}

function legalMoves(play, pick) {
  const { situation } = play;
  const bid = () =>
    play.bid(
      Object.fromEntries(situation.seats.map((seat) => [seat.person.id, pick(choicesOf(situation, seat))])),
    );
  if (play.chase.table.call) return [bid];
  const active = situation.lineup.filter(isActive);
  const moves = [
    bid,
    bid,
    bid,
    bid,
    () => play.obstacle(pick([0, 1, 2, 4]), pick(["both", "quarry", "pursuer"])),
  ];
  for (const { pilot, side } of active) {
    const target = pick(active.filter((other) => other.side !== side)).id;
    if (!situation.position.shooters.has(pilot.id)) moves.push(() => play.shoot(pilot.id, target));
    for (const skill of CHASE_SKILLS)
      for (const value of recoverableValues(pilot.actor.system, skill))
        moves.push(() => play.send({ kind: "recover", character: pilot.id, skill, value }));
  }
  return moves;
}

/** Plays to the end, calling back before each move. */
function playOut(setup, numbers, beforeMove = () => undefined) {
  const play = setUp(setup);
  const pick = (list) => list[numbers.next().value % list.length];
  for (let moves = 0; moves < MOST_MOVES && !play.result; moves += 1) {
    beforeMove(play);
    pick(legalMoves(play, pick))();
  }
  return play;
}

const randomPlay = (check) =>
  fc.assert(fc.property(game, fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(9999)))), check), RUNS);

it("random legal play always ends", () => {
  randomPlay((setup, numbers) => {
    expect(playOut(setup, numbers).result).not.toBeNull();
  });
});

it("random legal play spends no Value twice, and no more Luck than the limit", () => {
  randomPlay((setup, numbers) => {
    const spent = new Set();
    const luck = {};
    for (const step of playOut(setup, numbers).chase.steps) {
      if (step.kind === "recover")
        expect(spent.delete(`${step.character} ${step.skill} ${step.value}`)).toBe(true);
      for (const { bidder, skill, choice } of bidsOf(step)) {
        const purse = setup.luckLimit === "each" ? bidder : "all";
        if (choice === "luck") expect((luck[purse] = (luck[purse] ?? 0) + 1)).toBeLessThanOrEqual(2);
        else if (choice > 0) {
          expect(spent).not.toContain(`${bidder} ${skill} ${choice}`);
          spent.add(`${bidder} ${skill} ${choice}`);
        }
      }
    }
  });
});

it("undo walks back through every position, with its Values, Luck, PRC and Structure", () => {
  const snapshot = (play) => ({
    position: play.position,
    actors: [...play.cast.values()].map(({ actor: { system } }) => ({
      body: system.body.value,
      used: Object.fromEntries(Object.entries(system.used).filter(([, count]) => count > 0)),
    })),
  });
  randomPlay((setup, numbers) => {
    const seen = new Map();
    const play = playOut(setup, numbers, (now) => seen.set(now.chase.steps.length, snapshot(now)));
    for (const [steps, expected] of [...seen].reverse()) {
      play.undo();
      expect([play.chase.steps.length, snapshot(play)]).toEqual([steps, expected]);
    }
  });
});
