import { describe, expect, it } from "vitest";
import { preview } from "../../../src/rules/ledger.ts";
import { hit, strike, taken, wearing } from "./hits.ts";

describe("a condition, against a ranged Killing hit", () => {
  const shot = (tags = "") => strike("killing", "1d6+1", [4], { tags });

  it.each([
    ["Only against ranged attacks", true],
    ["Only vs. attacks he is aware of", true],
    ["Only vs killing attacks or fire", true],
    ["Only against bullets", true],
    ["Only vs non-magical attacks", true],
    ["Not vs. attacks from behind", true],
    ["Not against energy or fire", true],
    ["Not vs Armor Piercing", true],
    ["Not vs physical attacks, except bullets", true],
    ["Not against ranged attacks", false],
    ["Only vs. hand-to-hand attacks", false],
    ["Only vs energy killing attacks", false],
    ["Only against fire and cold", false],
    ["Only while standing; Only against magic", false],
    ["Sólo contra ataques cuerpo a cuerpo", false],
  ])("%s: %s", (condition, counts) => {
    expect(hit(shot(), wearing({ Suit: { rpd: 4, condition } })).body).toBe(counts ? 1 : 5);
  });

  it("knows an effect by its other names", () => {
    expect(hit(shot("flame"), wearing({ Suit: { rpd: 4, condition: "Solo contra fuego" } })).body).toBe(1);
  });
});

it.each([
  ["Energy and fire attacks", "", 16],
  ["Kryptonite", "", 8],
  ["Green kryptonite", "kryptonite", 16],
  ["Energy killing attacks", "", 8],
  ["Energy from the sun", "", 8],
])(
  "a Vulnerability to %s, against an energy blast tagged '%s', takes %i STUN",
  (vulnerableTo, tags, stun) => {
    const target = wearing({ Weak: { vulnerability: 2, vulnerableTo } }, { ed: 0 });
    expect(hit(strike("normal", "2d6", [4, 4], { against: "energy", tags }), target).stun).toBe(stun);
  },
);

it("Flash Defense protects one sense", () => {
  const target = wearing({ Plugs: { flash: 5, flashSense: "hearing" }, Visor: { flash: 1 } });
  const segments = (sense) =>
    hit(strike("flash", "6d6", Array(6).fill(3), { sense }), target).figures[0].amount;
  expect(["sight", "hearing", "other"].map(segments)).toEqual([5, 1, 6]);
  const avld = { bypass: "avld", bypassDefense: "Hearing Flash Defense" };
  expect(hit(strike("normal", "2d6", [4, 4], avld), target).stun).toBe(3);
});

it("natural PD can be Hardened without being resistant", () => {
  const target = (hardensPd) => wearing({ Hide: { hardensPd, hardened: 1 } }, { pd: 20 });
  const blast = strike("normal", "6d6", Array(6).fill(4), { armorPiercing: 1 });
  expect([20, 10].map((points) => hit(blast, target(points)).stun)).toEqual([4, 9]);
  expect(taken(strike("killing", "1d6", [4]), target(20))).toEqual([4, 12]);
});

describe("a defense that costs END", () => {
  const armor = { Field: { rpd: 5, end: 1 }, Vest: { rpd: 2 } };
  const shot = (rest) => strike("killing", "2d6", [4, 4], {}, rest);
  const out = wearing(armor, {}, { stun: { value: -15 } });

  it("is down on the Knocked Out and the dead, until the GM says otherwise", () => {
    const dead = wearing(armor, {}, { body: { value: -10 } });
    expect([wearing(armor), out, dead].map((target) => hit(shot(), target).body)).toEqual([1, 6, 6]);
    expect(hit(shot(), out).steps).toContainEqual(expect.objectContaining({ ignored: "BS.Ignored.Dropped" }));
    expect(hit(shot(), out, { overruled: ["force-armor-Field"] }).body).toBe(1);
  });

  it("meets every hit of an attack that found it up", () => {
    expect(hit(shot({ powersDown: false }), out).body).toBe(1);
  });

  it("drops from the Stunned once the Segment is over", () => {
    const stunned = preview(wearing(armor), hit(shot(), wearing(armor)).change);
    expect([100, 101].map((now) => hit(shot(), stunned, { now }).body)).toEqual([1, 6]);
  });
});
