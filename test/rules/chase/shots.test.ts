import { describe, expect, it } from "vitest";
import { VEHICLE_PRESETS } from "../../../src/rules/chase/presets.ts";
import { shootVehicle } from "../../../src/rules/chase/shoot-vehicle.ts";
import { damageBonusOf } from "../../../src/rules/chase/weapons.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";
import { undoChange } from "../../../src/rules/ledger.ts";
import { vehicle } from "../actors.ts";
import { angel, duel, Play, runner, totals } from "./play.ts";

/** Dee's car flees Eve's van, in which Gus rides. */
function road({ car = {}, van = {}, dee = {}, gus = {}, ...options } = {}) {
  const actors = {
    dee: runner(dee),
    eve: runner(),
    gus: runner({ rank: 7, ...gus }),
    car: vehicle({ driver: "dee", maneuverability: 4, armor: 1, ...car }),
    van: vehicle({ driver: "eve", passengers: ["gus"], maneuverability: 4, ...van }),
    bike: vehicle({ driver: "ivy", maneuverability: 7 }),
    ivy: runner(),
  };
  return new Play(actors, { quarry: ["car"], pursuer: ["van"], ...options });
}

describe("shots at people", () => {
  it("rule 18: Firearms against Dodge, at -1 on foot and -2 in flight, and a tie is dodged", () => {
    const foot = duel().shoot("pat", "quinn");
    const step = foot.bid({ pat: 4, quinn: 3 });
    expect([totals(step), step.hit]).toEqual([{ pat: 3, quinn: 3 }, false]);
    expect(foot.values("pat", "firearms")).toEqual([1, 2, 3, 5]);
    expect(foot.values("quinn", "dodge")).toEqual([1, 2, 4, 5]);
    expect(totals(duel(angel(), angel()).shoot("pat", "quinn").bid({ pat: 4, quinn: 1 })).pat).toBe(2);
  });

  it("rule 18: a flyer uses the skill that suits the attack, and a shot at a driver is at the vehicle", () => {
    const skill = (...shot) => duel(angel(), angel()).shoot("pat", "quinn", ...shot).situation.seats[0].skill;
    expect([skill("pistol"), skill("sword"), skill("pistol", { skill: "athletics" })]).toEqual([
      "firearms",
      "athletics",
      "athletics",
    ]);
    expect(road().shoot("gus", "dee").chase.table.call.shot.target).toBe("car");
  });

  it("rule 19: a hit quarry is caught, and a hit pursuer loses the quarry", () => {
    const caught = duel().shoot("pat", "quinn");
    caught.bid({ pat: 5, quinn: 3 });
    expect(caught.result).toEqual(["pursuer", "shot"]);
    const lost = duel().shoot("quinn", "pat");
    lost.bid({ quinn: 5, pat: 3 });
    expect(lost.result).toEqual(["quarry", "shot"]);
  });

  it("rule 20: on foot it is a Leg shot, and a flyer stops too, before any damage", () => {
    expect(duel().shoot("pat", "quinn").bid({ pat: 5, quinn: 1 })).toMatchObject({ hit: true, leg: true });
    const air = duel(angel(), angel()).shoot("pat", "quinn");
    expect(air.bid({ pat: 5, quinn: 1 })).toMatchObject({ hit: true, leg: false });
    expect(air.result).toEqual(["pursuer", "shot"]);
  });

  it("rule 21: in the air a Medium weapon takes a further -1, and a Large one cannot be used", () => {
    const air = () => duel(angel(), angel());
    expect(totals(air().shoot("pat", "quinn", "rifle").bid({ pat: 5, quinn: 1 })).pat).toBe(2);
    expect(() => air().shoot("pat", "quinn", "cannon")).toThrow("Large");
    expect(totals(duel().shoot("pat", "quinn", "cannon").bid({ pat: 5, quinn: 1 })).pat).toBe(4);
  });

  it("names what is wrong with a shot", () => {
    expect(() => duel().shoot("pat", "quinn", "sword")).toThrow("NotRanged");
    expect(() => duel().shoot("pat", "quinn", "medkit")).toThrow("Harmless");
    expect(() => duel().shoot("pat", "quinn", "lost")).toThrow("NoWeapon");
    expect(() => road().shoot("gus", "eve")).toThrow("NotOpponent");
    expect(() => road().shoot("ivy", "car")).toThrow("NotInChase");
    expect(() => road().shoot("gus", "car", "taser")).toThrow("NoDent");
    expect(() => road().shoot("gus", "car", "gas")).toThrow("NoDent");
  });
});

describe("vehicles", () => {
  it.each([
    [5, 1],
    [6, 3],
    [8, 3],
  ])("rule 22: Maneuverability %i against 4 turns a Value of 1 into %i", (maneuverability, dee) => {
    expect(totals(road({ car: { maneuverability } }).bid({ dee: 1, eve: 1 }))).toEqual({ dee, eve: 1 });
  });

  it("rule 22: the bonus is not for obstacles, and is measured against the best opponent", () => {
    const car = { maneuverability: 6 };
    expect(totals(road({ car }).obstacle(1, "quarry").bid({ dee: 1 }))).toEqual({ dee: 1 });
    const step = road({ car, pursuer: ["van", "bike"] }).bid({ dee: 1, eve: 1, ivy: 1 });
    expect(totals(step)).toEqual({ dee: 1, eve: 1, ivy: 1 });
  });

  it("rule 23: only the shooter bids, with no penalty, and adds the weapon's damage bonus", () => {
    const play = road().shoot("gus", "car", "rifle");
    expect(play.bidders).toEqual(["gus"]);
    expect(play.bid({ gus: 4 }).vehicle.steps[0]).toEqual({
      kind: "total",
      bid: 4,
      damageBonus: 2,
      total: 6,
    });
    expect(play.structure("car")).toBe(2);
  });

  it.each([
    [4, 4, 0, 0, 0],
    [5, 4, 0, 1, 1],
    [6, 4, 2, 0, 1],
    [8, 4, 1, 1, 3],
  ])("rule 24: %i against %i and Armor %i costs %i, or %i", (bid, maneuverability, armor, one, remainder) => {
    expect(shootVehicle({ bid }, { maneuverability, armor }).structure).toBe(one);
    expect(shootVehicle({ bid }, { maneuverability, armor }, { damage: "remainder" }).structure).toBe(
      remainder,
    );
  });

  it("anyone aboard can fire a mounted weapon", () => {
    const play = road();
    play.edit("van", (van) => ({ ...van, weapons: [{ id: "turret", name: "Turret", system: newWeapon() }] }));
    expect(play.shoot("gus", "car", "turret").chase.table.call.shot.weapon.owner).toBe("van");
  });

  it("rule 24: a chase follows the world's reading", () => {
    const play = road({ vehicleDamage: "remainder" });
    play.shoot("gus", "car").bid({ gus: 6 });
    expect(play.structure("car")).toBe(1);
  });

  it("rule 25: a driver's Luck makes it miss, and an unopposed lucky shot costs one whatever the Armor", () => {
    const shot = (choices) => {
      const play = road({ car: { armor: 9 }, dee: { luck: 1 }, gus: { luck: 1 } });
      play.shoot("gus", "car").bid(choices);
      return [play.structure("car"), play.points("dee", "luck"), play.values("dee", "drive").length];
    };
    expect(shot({ gus: "luck", dee: 0 })).toEqual([2, 1, 5]);
    expect(shot({ gus: "luck", dee: "luck" })).toEqual([3, 0, 5]);
  });

  it("rule 26: at Structure 0 it stops, and the GM may add an effect", () => {
    const play = road({ car: { structurePoints: 1 } });
    const drama = () => play.send({ kind: "drama", participant: "car", effect: "rollover" });
    expect(drama).toThrow("NotWrecked");
    play.shoot("gus", "car").bid({ gus: 7 });
    expect(play.result).toEqual(["pursuer", "wreck"]);
    expect(drama()).toMatchObject([{ kind: "drama", effect: "rollover" }]);
    play.undo();
    play.undo();
    expect([play.result, play.structure("car"), play.values("gus", "firearms").length]).toEqual([null, 1, 7]);
  });

  it("a wreck runs again if its hit is undone, but not if it is repaired", () => {
    const after = (mend) => {
      const play = road();
      play.change("car", { structure: -3 }, "hit");
      play.send({ kind: "review" });
      mend(play);
      play.send({ kind: "review" });
      return play.result;
    };
    expect(after((play) => play.edit("car", (car) => undoChange(car, "hit")))).toBeNull();
    expect(after((play) => play.change("car", { structure: 3 }))).toEqual(["pursuer", "wreck"]);
  });

  it("rule 27: these shots exist only while the chase runs", () => {
    expect(() => road({ start: false }).shoot("gus", "car")).toThrow("NotStarted");
    const over = road();
    over.send({ kind: "decide", winner: "pursuer" });
    expect(() => over.shoot("gus", "car")).toThrow("Over");
  });

  it("a damage bonus is a third of the Damage Classes, unless the weapon sets its own", () => {
    const weapons = [{ dice: "1d6+1" }, { dice: "2d6" }, { kind: "normal", dice: "8d6" }, { damageBonus: 0 }];
    expect(weapons.map((fields) => damageBonusOf(newWeapon(fields)))).toEqual([1, 2, 2, 0]);
  });

  it("a preset with less Structure is never less maneuverable", () => {
    const presets = Object.values(VEHICLE_PRESETS);
    for (const small of presets)
      for (const large of presets.filter(({ structurePoints }) => structurePoints > small.structurePoints))
        expect(small.maneuverability).toBeGreaterThan(large.maneuverability);
  });

  it.each([
    ["bid", { bid: "6" }, { maneuverability: 4 }],
    ["damageBonus", { bid: 6, damageBonus: 1.5 }, { maneuverability: 4 }],
    ["maneuverability", { bid: 6 }, {}],
    ["armor", { bid: 6 }, { maneuverability: 4, armor: -1 }],
    ["shot", undefined, { maneuverability: 4 }],
    ["vehicle", { bid: 6 }, null],
    ["vehicle.armour", { bid: 6 }, { maneuverability: 4, armour: 2 }],
    ["shot.armor", { bid: 6, armor: 2 }, { maneuverability: 4 }],
    ["options", { bid: 6 }, { maneuverability: 4 }, "remainder"],
    ["options.damage", { bid: 6 }, { maneuverability: 4 }, { damage: "all" }],
  ])("shootVehicle names a bad %s", (field, ...input) => {
    expect(() => shootVehicle(...input)).toThrow(`${field}:`);
  });
});
