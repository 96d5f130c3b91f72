import { demoChase } from "../../sandbox/demo/chase.ts";
import { actor, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";

const weapons = () => [
  item("weapon", "Pistol", { dice: "1d6+1", charges: 8 }),
  item("weapon", "Rifle", { dice: "2d6", size: "medium" }),
  item("weapon", "Cannon", { dice: "4d6", size: "large" }),
];

function runner(name, chase, options = {}) {
  const ranks = { athletics: 5, drive: 0, firearms: 5, dodge: 5 };
  return actor("character", name, { chase: { ranks, ...chase } }, { items: weapons(), ...options });
}

/** The demo's car chase, and three Angels who can also run. Only the GM may read the Thief's name. */
export function chaseWorld({ elevation = 0 } = {}) {
  const road = demoChase(0, 6);
  const ada = runner("Ada", { race: "angel", physical: 1, luck: 3, prc: 5 }, { owner: "ana" });
  const bo = runner("Bo", { race: "angel" }, { owner: "ben" });
  const thief = runner("Thief", { race: "angel", physical: 2 });
  const idler = actor("character", "Idler");
  const tokens = [
    token(ada, 0, 1, { elevation }),
    token(bo, 0, 3, { elevation }),
    token(thief, 2, 2, { elevation, displayName: 0 }),
  ];
  return {
    users: structuredClone(USERS),
    actors: [ada, bo, thief, idler, actor("vehicle", "Cart"), ...road.actors],
    items: road.items,
    scenes: [scene("Docks", [...tokens, ...road.tokens])],
    settings: { "body-stun.stunMultiplier": "flat", "body-stun.formatVersion": 1 },
  };
}
