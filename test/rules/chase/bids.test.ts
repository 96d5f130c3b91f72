import { describe, expect, it } from "vitest";
import { hashOf } from "../../../src/rules/chase/seal.ts";
import { suggestChoice } from "../../../src/rules/chase/suggest.ts";
import { markValue, refresh } from "../../../src/rules/chase/values.ts";
import { duel, runner, totals } from "./play.ts";

describe("bids", () => {
  it("rule 1: a bid is a Value from 1 to the rank plus the bonus, and is spent win or lose", () => {
    const play = duel(runner({ rank: 4, physical: 2 }), runner({ rank: 7 }));
    expect(totals(play.bid({ quinn: 3, pat: 7 }))).toEqual({ quinn: 5, pat: 7 });
    expect(play.values("quinn")).toEqual([1, 2, 4]);
    expect(play.values("pat")).toEqual([1, 2, 3, 4, 5, 6]);
    expect(play.values("quinn", "drive")).toEqual([1, 2, 3, 4]);
    expect(() => play.bid({ quinn: 3 })).toThrow("Spent");
    expect(() => play.bid({ quinn: 5 })).toThrow("Unowned");
    expect(() => play.bid({ quinn: 0 })).toThrow("MustBidValue");
  });

  it("rule 2: an empty skill bids 0 plus the bonus, and the GM can modify any one bid", () => {
    const play = duel(runner({ rank: 0, physical: 3 }));
    play.send({ kind: "modify", table: play.chase.table.id, bidder: "pat", amount: -2 });
    expect(totals(play.bid({ quinn: 0, pat: 4 }))).toEqual({ quinn: 3, pat: 2 });
    expect(totals(play.bid({ quinn: 0, pat: 5 }))).toEqual({ quinn: 3, pat: 5 });
  });

  it("rule 3: equalling a Difficulty succeeds", () => {
    expect(duel().obstacle(4, "quarry").bid({ quinn: 4 }).failed).toEqual([]);
    expect(duel().obstacle(4, "quarry").bid({ quinn: 3 }).failed).toEqual(["quinn"]);
  });

  it("rule 4: no bid opens until all are in, and full totals are compared", () => {
    const play = duel(runner({ physical: 3 }));
    const quinn = play.seal("quinn", 2);
    expect(() => play.reveal(quinn)).toThrow("NotAllIn");
    const pat = play.seal("pat", 4);
    expect(play.chase.table.seals.map(({ choice }) => choice)).toEqual([null, null]);
    expect(play.reveal(quinn)).toEqual([]);
    expect(play.reveal(pat)[0].winner).toBe("quarry");
  });

  it("rule 5: PRC buys a spent Value back at its face value, between bids", () => {
    const play = duel(runner({ prc: 6 }));
    const recover = (value) => play.send({ kind: "recover", character: "quinn", skill: "athletics", value });
    play.bid({ quinn: 4, pat: 5 });
    play.bid({ quinn: 3, pat: 1 });
    recover(4);
    recover(4);
    expect([play.values("quinn"), play.points("quinn", "prc")]).toEqual([[1, 2, 4, 5], 2]);
    expect(() => recover(3)).toThrow("NoPrc");
    play.seal("quinn", 1);
    expect(() => recover(3)).toThrow("BetweenBids");
  });

  it("rule 6: Luck beats any total and spends no Value", () => {
    const play = duel(runner({ luck: 1 }), runner({ rank: 7, physical: 3 }));
    expect(play.bid({ quinn: "luck", pat: 7 }).winner).toBe("quarry");
    expect([play.values("quinn"), play.points("quinn", "luck")]).toEqual([[1, 2, 3, 4, 5], 0]);
    expect(() => play.bid({ quinn: "luck" })).toThrow("NoLuck");
    expect(
      duel(runner({ luck: 1 }))
        .obstacle(30, "quarry")
        .bid({ quinn: "luck" }).failed,
    ).toEqual([]);
  });

  it("rule 7: each character may use two Luck Points", () => {
    const play = duel(runner({ luck: 5 }), runner({ luck: 5 }));
    play.bid({ quinn: "luck", pat: 1 });
    play.bid({ quinn: "luck", pat: 2 });
    expect(() => play.bid({ quinn: "luck" })).toThrow("LuckLimit.each");
    expect(play.bid({ quinn: 5, pat: "luck" }).winner).toBe("pursuer");
  });

  it("rule 7: or the chase allows two in all, and two claims on the last mean bidding again", () => {
    const play = duel(runner({ luck: 5 }), runner({ luck: 5 }), { luckLimit: "shared" });
    play.bid({ quinn: "luck", pat: 1 });
    expect(play.bid({ quinn: "luck", pat: "luck" })).toMatchObject({ kind: "void", reason: "lastLuck" });
    play.bid({ quinn: 1, pat: "luck" });
    expect([play.points("quinn", "luck"), play.points("pat", "luck")]).toEqual([4, 4]);
    expect(() => play.bid({ pat: "luck" })).toThrow("LuckLimit.shared");
  });

  it("rule 8: Luck against Luck ties an exchange and dodges a shot, and both points go", () => {
    const play = duel(runner({ luck: 2, physical: 3 }), runner({ luck: 2 }));
    expect(play.bid({ quinn: "luck", pat: "luck" }).winner).toBeNull();
    expect(play.shoot("quinn", "pat").bid({ quinn: "luck", pat: "luck" }).hit).toBe(false);
    expect([play.points("quinn", "luck"), play.points("pat", "luck")]).toEqual([0, 0]);
  });
});

describe("sealed bids", () => {
  it("bind the chase, the table, the bidder, the choice and the salt", () => {
    const secret = { bidder: "a", choice: 3, salt: "s" };
    const hashes = [
      hashOf("c", 1, secret),
      hashOf("d", 1, secret),
      hashOf("c", 2, secret),
      ...[{ bidder: "b" }, { choice: 4 }, { salt: "t" }].map((other) =>
        hashOf("c", 1, { ...secret, ...other }),
      ),
    ];
    expect(new Set(hashes).size).toBe(6);
  });

  it("land once, and can be taken back only until all are in", () => {
    const play = duel();
    const takeBack = () => play.send({ kind: "takeBack", ...play.chase.table.seals[0] });
    play.seal("quinn", 2);
    play.seal("quinn", 2);
    expect(() => play.seal("quinn", 3)).toThrow("AlreadyBid");
    takeBack();
    const quinn = play.seal("quinn", 3);
    play.seal("pat", 1);
    expect(takeBack).toThrow("Locked");
    expect(() => play.shoot("quinn", "pat")).toThrow("Locked");
    expect(() => play.reveal({ ...quinn, choice: 5 })).toThrow("Mismatch");
  });

  it("do not land on a later table", () => {
    const play = duel();
    const table = play.chase.table.id;
    play.bid({ quinn: 1, pat: 2 });
    const bids = [{ bidder: "quinn", hash: "late" }];
    expect(() => play.send({ kind: "seal", table, user: "user", bids })).toThrow("Stale");
  });

  it("are void, with nothing spent, when one hides a Value that its bidder lacks", () => {
    const play = duel();
    const [step] = play.reveal(play.seal("quinn", 7), play.seal("pat", 1));
    expect(step).toMatchObject({ kind: "void", reason: "illegal", bidder: "quinn" });
    expect([play.values("pat"), play.chase.table.seals]).toEqual([[1, 2, 3, 4, 5], []]);
  });

  it("can be voided by the GM when one cannot be opened", () => {
    const play = duel().obstacle(3);
    play.seal("quinn", 3);
    play.reveal(play.seal("pat", 3));
    play.send({ kind: "void", table: play.chase.table.id });
    expect(play.bid({ quinn: 3, pat: 3 }).kind).toBe("obstacle");
  });
});

it("an NPC bids the cheapest Value that clears an obstacle, and one of its best in an exchange", () => {
  const suggest = ({ situation }, chance) => suggestChoice(situation, situation.seats[0], chance);
  expect(suggest(duel(runner({ physical: 1 })).obstacle(4), 0.9)).toBe(3);
  expect(suggest(duel(runner({ luck: 1 })).obstacle(9), 0)).toBe("luck");
  expect([0, 0.5, 0.99].map((chance) => suggest(duel(), chance))).toEqual([3, 4, 5]);
});

it("refreshing gives back Values, Luck and PRC, and nothing else", () => {
  const play = duel();
  play.change("quinn", markValue(play.actor("quinn").system, "dodge", 2, true), "mark");
  play.change("quinn", { used: { luck: 1, prc: 4, "charges-pistol": 3 } });
  expect(play.values("quinn", "dodge")).toEqual([1, 3, 4, 5]);
  play.change("quinn", refresh(play.actor("quinn").system), "refresh");
  expect(Object.entries(play.actor("quinn").system.used).filter(([, n]) => n)).toEqual([
    ["charges-pistol", 3],
  ]);
});
