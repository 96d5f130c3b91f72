import type { World } from "../shared/world.ts";
import { demoChase } from "./chase.ts";
import { actor, item, scene, token, USERS } from "./documents.ts";

/** The cast of the damage article, and a car chase. Each call gives a fresh copy. */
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
  const road = demoChase(0, 6);

  return {
    hint: {
      en: "Double-click the Gunman, then drag his 9mm pistol onto the Marine.",
      es: "Haz doble clic en Gunman y arrastra su 9mm pistol hasta Marine.",
    },
    users: structuredClone(USERS),
    actors: [gunman, brawler, marine, unarmored, investigator, car, ...road.actors],
    items: road.items,
    scenes: [
      scene("Street", [
        token(gunman, 0, 0),
        token(marine, 2, 0),
        token(brawler, 0, 2),
        token(unarmored, 2, 2),
        token(investigator, 0, 4),
        token(car, 2, 4),
        ...road.tokens,
      ]),
    ],
    // The article's examples use the flat multiplier.
    settings: { "body-stun.stunMultiplier": "flat", "body-stun.formatVersion": 1 },
  };
}
