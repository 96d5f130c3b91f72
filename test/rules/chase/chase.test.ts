import { describe, expect, it } from "vitest";
import { fightAfter } from "../../../src/rules/chase/aftermath.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { vehicle } from "../actors.ts";
import { angel, duel, Play, runner } from "./play.ts";

const skills = (play) => play.situation.seats.map(({ skill }) => skill);

function mixed(quarry, pursuer) {
  const actors = { walker: runner(), jogger: runner(), dee: runner(), eve: runner(), wing: angel() };
  const cars = { car: vehicle({ driver: "dee" }), van: vehicle({ driver: "eve" }) };
  return new Play({ ...actors, ...cars }, { quarry, pursuer });
}

describe("the chase", () => {
  it("rule 9: foot and flight bid Athletics, and motor bids Drive", () => {
    expect(skills(duel())).toEqual(["athletics", "athletics"]);
    expect(skills(duel(angel(), angel()))).toEqual(["athletics", "athletics"]);
    expect(skills(mixed(["car"], ["van"]))).toEqual(["drive", "drive"]);
  });

  it.each([
    ["walker", "car", "pursuer"],
    ["car", "wing", "pursuer"],
    ["walker", "wing", "pursuer"],
    ["car", "walker", "quarry"],
    ["wing", "car", "quarry"],
  ])("rule 10: with %s fleeing %s, the %s prevails with no bid", (quarry, pursuer, winner) => {
    expect(mixed([quarry], [pursuer]).result).toEqual([winner, "mode"]);
  });

  it("rule 11: the higher total wins the exchange, and a tie scores nothing", () => {
    const play = duel();
    play.bid({ quinn: 3, pat: 3 });
    play.bid({ quinn: 1, pat: 2 });
    expect(play.position.wins).toEqual({ quarry: 0, pursuer: 1 });
  });

  it("rule 12: the first to three wins prevails, or to the GM's number", () => {
    const play = duel();
    for (const value of [2, 3]) play.bid({ quinn: value, pat: value - 1 });
    expect(play.result).toBeNull();
    play.bid({ quinn: 4, pat: 3 });
    expect(play.result).toEqual(["quarry", "wins"]);
    expect(() => play.seal("quinn", 1)).toThrow("Over");

    const short = duel(runner(), runner(), { winsNeeded: 1 });
    short.bid({ quinn: 1, pat: 2 });
    expect(short.result).toEqual(["pursuer", "wins"]);
  });

  it("rule 13: the GM can end it either way, or overrule its ending", () => {
    const play = duel();
    play.send({ kind: "decide", winner: "pursuer" });
    expect(play.result).toEqual(["pursuer", "gm"]);
    const foregone = mixed(["walker"], ["car"]);
    foregone.send({ kind: "decide", winner: "quarry" });
    expect(foregone.result).toEqual(["quarry", "gm"]);
    foregone.undo();
    expect(foregone.result).toEqual(["pursuer", "mode"]);
  });

  it.each([
    [{ race: "angel" }, true],
    [{ race: "gargoyle" }, true],
    [{ race: "elf", djinnForm: true }, true],
    [{ race: "shadow", flies: true }, true],
    [{ race: "elf" }, false],
    [{ race: "shadow" }, false],
    [{ race: "valkyrie", flies: true }, false],
    [{ race: "oscuro" }, false],
    [{ race: "human", djinnForm: true }, false],
  ])("rule 14: %o can chase in flight: %s", (figures, can) => {
    const takeOff = () => duel(runner(figures), runner(), { start: false }).join("quinn", "quarry", true);
    if (can) expect(takeOff).not.toThrow();
    else expect(takeOff).toThrow("CannotFly");
  });

  it("rule 15: the fastest pursuers race the slowest quarry, and each side's best total counts", () => {
    expect(mixed(["car", "wing"], ["van", "walker"]).bidders).toEqual(["dee", "eve"]);
    expect(mixed(["car", "jogger"], ["van"]).result).toEqual(["pursuer", "mode"]);
    const play = new Play({ a: runner(), b: runner(), c: runner() }, { quarry: ["a"], pursuer: ["b", "c"] });
    expect(play.bid({ a: 4, b: 3, c: 3 }).winner).toBe("quarry");
    expect(play.bid({ a: 3, b: 1, c: 4 }).winner).toBe("pursuer");
  });

  it("rule 15: a stopped participant drops out, and the chase ends when a side is empty", () => {
    const play = new Play({ a: runner(), b: runner(), c: runner() }, { quarry: ["a"], pursuer: ["b", "c"] });
    play.shoot("a", "b").bid({ a: 5, b: 1 });
    expect([play.bidders, play.result]).toEqual([["a", "c"], null]);
    play.obstacle(3, "pursuer").bid({ c: 1 });
    expect(play.result).toEqual(["quarry", "obstacle"]);
  });

  it("rule 16: a tie with nothing left goes to the side with more wins, or to the GM", () => {
    const play = duel(runner({ rank: 2 }), runner({ rank: 1 }));
    play.bid({ quinn: 2, pat: 1 });
    play.bid({ quinn: 1, pat: 0 });
    play.bid({ quinn: 0, pat: 0 });
    expect(play.result).toEqual(["quarry", "exhausted"]);

    const level = duel(runner({ rank: 1, prc: 1 }), runner({ rank: 1 }));
    level.bid({ quinn: 1, pat: 1 });
    level.bid({ quinn: 0, pat: 0 });
    expect(level.result).toBeNull();
    level.change("quinn", { used: { prc: 1 } });
    level.bid({ quinn: 0, pat: 0 });
    expect(level.result).toEqual([null, "exhausted"]);
  });

  it("rule 17: a round is its obstacle, one shot each, then the exchange", () => {
    const obstacles = [{ id: "gate", name: "Gate", difficulty: 1, against: "quarry", round: 1 }];
    const play = duel(runner(), runner(), { obstacles });
    expect(() => play.shoot("pat", "quinn")).toThrow("Busy.obstacle");
    play.bid({ quinn: 1 });
    play.seal("quinn", 5);
    play.shoot("pat", "quinn").bid({ pat: 1, quinn: 1 });
    expect(play.chase.table.seals).toEqual([]);
    expect(() => play.shoot("pat", "quinn")).toThrow("OneShot");
    play.bid({ quinn: 5, pat: 1 });
    expect(play.shoot("pat", "quinn").bidders).toEqual(["pat", "quinn"]);
  });
});

describe("obstacles", () => {
  it("rule 28: one is prepared for a round or placed on the spot, against either side or both", () => {
    const obstacles = [{ id: "gate", name: "Gate", difficulty: 2, against: "pursuer", round: 2 }];
    const play = duel(runner(), runner(), { obstacles });
    play.bid({ quinn: 1, pat: 1 });
    expect(play.bidders).toEqual(["pat"]);
    play.send({ kind: "callOff", table: play.chase.table.id });
    expect(play.chase.table.call).toBeNull();
    expect(duel(angel(), angel()).obstacle(2, "quarry").bidders).toEqual(["quinn"]);
    expect(duel().obstacle(2).bidders).toEqual(["quinn", "pat"]);
  });

  it("rule 29: it takes a bid of Athletics or Drive, and passing scores nothing", () => {
    const play = mixed(["car"], ["van", "walker"]).obstacle(2);
    expect(skills(play)).toEqual(["drive", "drive", "athletics"]);
    play.bid({ dee: 5, eve: 2, walker: 2 });
    expect([play.position.wins, play.values("dee", "drive")]).toEqual([
      { quarry: 0, pursuer: 0 },
      [1, 2, 3, 4],
    ]);
  });

  it("rule 30: failing ends it, and the quarry goes first", () => {
    const lost = duel().obstacle(3);
    lost.bid({ quinn: 3, pat: 2 });
    expect(lost.result).toEqual(["quarry", "obstacle"]);
    const caught = duel().obstacle(3);
    caught.bid({ quinn: 1, pat: 1 });
    expect([caught.result, caught.values("pat")]).toEqual([
      ["pursuer", "obstacle"],
      [1, 2, 3, 4, 5],
    ]);
  });
});

it("rule 31: those who are fit can fight afterwards, airborne if both sides flew", () => {
  expect(fightAfter(duel(angel(), angel()).situation, RULESETS.gritty)).toEqual({
    fighters: ["quinn", "pat"],
    airborne: true,
  });
  const play = mixed(["car"], ["van", "wing"]);
  play.change("eve", { stun: -99 });
  expect(fightAfter(play.situation, RULESETS.gritty)).toEqual({ fighters: ["dee", "wing"], airborne: false });
});

describe("a changing world", () => {
  const troubles = (play) => play.situation.lineup.map(({ trouble }) => trouble);

  it("goes on without a deleted participant, and opens the bids that are in", () => {
    const play = new Play({ a: runner(), b: runner(), c: runner() }, { quarry: ["a"], pursuer: ["b", "c"] });
    const secrets = [play.seal("a", 1), play.seal("b", 2)];
    play.cast.delete("c");
    play.send({ kind: "review" });
    expect(troubles(play)).toEqual([null, null, "deleted"]);
    expect(play.reveal(...secrets)[0].winner).toBe("pursuer");
  });

  it("waits for a vehicle's driver, and lets nobody be in two places", () => {
    const actors = { dee: runner(), eve: runner(), car: vehicle({ driver: "dee" }), van: vehicle() };
    const play = new Play(actors, { quarry: ["car"], pursuer: ["van", "dee"], start: false });
    expect(troubles(play)).toEqual([null, "noDriver", "aboard"]);
    expect(() => play.send({ kind: "start" })).toThrow("Empty.pursuer");
    play.edit("van", () => vehicle({ driver: "dee" }));
    expect(troubles(play)[1]).toBe("busyDriver");
    play.edit("van", () => vehicle({ driver: "eve" }));
    play.send({ kind: "start" });
    expect(play.bidders).toEqual(["dee", "eve"]);
  });

  it("takes in a latecomer, and undo sends them away", () => {
    const play = mixed(["walker"], ["jogger"]);
    play.join("car", "pursuer");
    expect(play.result).toEqual(["pursuer", "mode"]);
    play.undo();
    expect([play.result, play.bidders]).toEqual([null, ["walker", "jogger"]]);
  });
});
