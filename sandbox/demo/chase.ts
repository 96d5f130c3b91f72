import type { Stored } from "../shared/world.ts";
import { actor, idOf, item, token } from "./documents.ts";

const uuid = ({ _id }: Stored): string => `Actor.${_id}`;

/** A car chase that is ready to start: Ben drives, Ana shoots, and a smuggler has the nimbler car. */
export function demoChase(column = 0, row = 7): { actors: Stored[]; items: Stored[]; tokens: Stored[] } {
  const revolver = (): Stored => item("weapon", "Revolver", { kind: "killing", dice: "1d6+1", charges: 6 });
  const driver = actor(
    "character",
    "Wheelman",
    { chase: { physical: 2, ranks: { athletics: 3, drive: 6, firearms: 2, dodge: 3 }, luck: 2, prc: 6 } },
    { owner: "ben", picture: "steering-wheel" },
  );
  const hunter = actor(
    "character",
    "Hunter",
    { chase: { physical: 1, ranks: { athletics: 4, drive: 2, firearms: 6, dodge: 4 }, luck: 2, prc: 6 } },
    { owner: "ana", picture: "cowled", items: [revolver()] },
  );
  const smuggler = actor(
    "character",
    "Smuggler",
    { chase: { physical: 1, ranks: { athletics: 3, drive: 5, firearms: 4, dodge: 3 }, prc: 4 } },
    { picture: "robber", items: [revolver()] },
  );
  const van = actor(
    "vehicle",
    "Van",
    { maneuverability: 4, structurePoints: 4, armor: 2, driver: uuid(driver), passengers: [uuid(hunter)] },
    { owner: "ben", picture: "surfer-van" },
  );
  const getaway = actor(
    "vehicle",
    "Sports car",
    { maneuverability: 6, structurePoints: 3, armor: 1, driver: uuid(smuggler) },
    { picture: "race-car" },
  );
  const chase = item("chase", "Harbor run", {
    roster: [
      { id: uuid(getaway), side: "quarry", mode: "motor" },
      { id: uuid(van), side: "pursuer", mode: "motor" },
    ],
    obstacles: [
      { id: idOf("oil"), name: "Oil slick", difficulty: 3, against: "both", round: 2 },
      { id: idOf("bridge"), name: "Rising drawbridge", difficulty: 6, against: "pursuer", round: 0 },
    ],
  });
  return {
    actors: [driver, hunter, smuggler, van, getaway],
    items: [chase],
    tokens: [token(van, column, row), token(getaway, column + 2, row, { actorLink: true })],
  };
}
