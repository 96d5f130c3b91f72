// Two GMs, four players, and something for each of them to shoot at, edit, advance and bid with.
import { actor, idOf, item, scene, token, USERS } from "../../../sandbox/demo/documents.ts";
import type { Stored, World } from "../../../sandbox/shared/world.ts";

export const GMS = ["Co", "GM"];
export const PLAYERS = ["Ana", "Ben", "Cy", "Di"];

/** SPD 0 keeps a target out of Phases, so that only the end of a Turn touches it. */
export const TARGET = { body: 30, stun: 60, end: 30, con: 12, pd: 2, rec: 6, spd: 0 };
export const SHOOTER = { body: 10, stun: 20, end: 9000 };
export const CAR = { body: 60, structure: 6, pd: 3 };
export const BLAST = { dice: "4d6", end: 2 };

export interface Figure {
  uuid: string;
  kind: "target" | "shooter" | "car";
  owner?: string;
}

const uuid = ({ _id }: Stored) => `Actor.${_id}`;
const character = (name: string, system: object, owner?: string, items: Stored[] = []) =>
  actor("character", name, { ...system }, { owner: owner?.toLowerCase(), items });

const heroes = PLAYERS.map((owner) => character(`Hero ${owner}`, { characteristics: TARGET }, owner));
const shooters = PLAYERS.map((owner) =>
  character(`Gun ${owner}`, { characteristics: { ...SHOOTER, dex: 30 } }, owner, [
    item("weapon", "Blast", { kind: "normal", ...BLAST }),
  ]),
);
const mook = character("Mook", { characteristics: TARGET });
const car = actor("vehicle", "Car", {
  structurePoints: CAR.structure,
  characteristics: { body: CAR.body, pd: CAR.pd },
});
const pacers = ["Ana", "Ben"].map((owner) =>
  character(`Pacer ${owner}`, { characteristics: { spd: 2 } }, owner),
);
const runners = ["Cy", "Di"].map((owner) =>
  character(`Runner ${owner}`, { chase: { ranks: { athletics: 7 } } }, owner),
);

const sceneId = idOf("Yard");
const copies = [...[1, 2, 3].map((row) => token(mook, 2, row, { name: `Mook ${row}` })), token(car, 2, 4)];
const linked = [...heroes, ...pacers].map((one, row) => token(one, 0, row));
const copyUuid = ({ _id, actorId }: Stored) => `Scene.${sceneId}.Token.${_id}.Actor.${actorId}`;

export const FIGURES: Figure[] = [
  ...heroes.map((one, index) => ({ uuid: uuid(one), kind: "target" as const, owner: PLAYERS[index] })),
  ...shooters.map((one, index) => ({ uuid: uuid(one), kind: "shooter" as const, owner: PLAYERS[index] })),
  ...copies.map((one) => ({
    uuid: copyUuid(one),
    kind: one.name === "Car" ? ("car" as const) : ("target" as const),
  })),
];
export const RUNNERS: Record<string, string> = { Cy: uuid(runners[0]), Di: uuid(runners[1]) };
export const CHASE_ID = idOf("Race");

export function playWorld(): World {
  const tokens = [...linked, ...copies];
  const combatants = tokens.map(({ _id, actorId }) => ({ _id, actorId, tokenId: _id, sceneId }));
  const roster = [
    { id: RUNNERS.Cy, side: "quarry", mode: "foot" },
    { id: RUNNERS.Di, side: "pursuer", mode: "foot" },
  ];
  const others = ["Co", "Cy", "Di"].map((name) => ({
    _id: idOf(name.toLowerCase()),
    name,
    role: name === "Co" ? 4 : 1,
  }));
  return {
    users: [...USERS, ...others],
    actors: [...heroes, ...shooters, mook, car, ...pacers, ...runners],
    items: [item("chase", "Race", { roster })],
    scenes: [scene("Yard", tokens)],
    combats: [{ _id: idOf("fight"), scene: sceneId, active: true, combatants }],
    settings: { "body-stun.formatVersion": 1, "body-stun.stunMultiplier": "flat" },
  };
}
