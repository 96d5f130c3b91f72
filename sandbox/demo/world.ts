import type { World } from "../shared/world.ts";
import { actor, item, scene, token, USERS } from "./documents.ts";

/** The cast of the damage article. Each call gives a fresh copy. */
export function demoWorld(): World {
  const soldier = { characteristics: { str: 15, dex: 14, con: 13, body: 12, spd: 3 } };
  const pistol = item("weapon", "9mm pistol", { kind: "killing", dice: "1d6+1", charges: 15, spareClips: 2 });

  const gunman = actor(
    "character",
    "Gunman",
    { characteristics: { dex: 17, con: 13, spd: 3 } },
    { items: [pistol], owner: "ana", picture: "bandit" },
  );
  const brawler = actor(
    "character",
    "Brawler",
    { characteristics: { str: 15, dex: 14, con: 15, spd: 3 } },
    { owner: "ben", picture: "punch" },
  );
  const marine = actor("character", "Marine", soldier, {
    items: [item("armor", "Vest", { rpd: 4, red: 4 })],
    picture: "brodie-helmet",
  });
  const unarmored = actor("character", "Unarmored marine", structuredClone(soldier), { picture: "strong" });
  const investigator = actor(
    "character",
    "Investigator",
    { characteristics: { str: 8, body: 8, int: 18 } },
    { picture: "sherlock-holmes" },
  );
  const car = actor("vehicle", "Car");

  return {
    hint: {
      en: "Double-click the Gunman, then drag his 9mm pistol onto the Marine.",
      es: "Haz doble clic en Gunman y arrastra su 9mm pistol hasta Marine.",
    },
    users: structuredClone(USERS),
    actors: [gunman, brawler, marine, unarmored, investigator, car],
    scenes: [
      scene("Street", [
        token(gunman, 0, 1),
        token(marine, 2, 1),
        token(brawler, 0, 3),
        token(unarmored, 2, 3),
        token(investigator, 0, 5),
        token(car, 2, 5),
      ]),
    ],
    // The article's examples use the flat multiplier.
    settings: { "body-stun.stunMultiplier": "flat", "body-stun.formatVersion": 1 },
  };
}
