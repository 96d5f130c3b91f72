import { actor, idOf, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import type { Stored, World } from "../../sandbox/shared/world.ts";
import type { Receipt } from "../../src/rules/data/change.ts";
import { range } from "../../src/rules/numbers.ts";
import { hdc, power } from "../hero-designer/files.ts";
import type { Table } from "../support/table.ts";

export type OpenTable = (options: { world: World }) => Promise<Table>;

export interface Size {
  actors: number;
  items: number;
  combatants: number;
  cards: number;
  runners: number;
  imported: number;
  /** Those that each actor already holds. */
  receipts?: number;
}

export const ORDINARY: Size = { actors: 50, items: 20, combatants: 20, cards: 100, runners: 2, imported: 50 };
export const LATE: Size = { ...ORDINARY, receipts: 100 };
export const TENFOLD: Size = {
  actors: 500,
  items: 200,
  combatants: 200,
  cards: 1000,
  runners: 20,
  imported: 500,
};

/** With these faces, 5d6 does 25 STUN less 2 PD, which knocks out a Mook. */
export const KNOCKOUT = { dice: "5d6", faces: [5, 5, 5, 5, 5] };
export const SURE_HIT = [1, 1, 1];

function gear(count: number): Stored[] {
  const kinds = ["weapon", "armor", "skill", "power"] as const;
  const blast = item("weapon", "Blast", { kind: "normal", dice: KNOCKOUT.dice });
  const grenade = item("weapon", "Grenade", { kind: "normal", dice: "8d6", explosion: true, areaSize: 16 });
  return [blast, grenade, ...range(3, count).map((n) => item(kinds[n % kinds.length], `Gear ${n}`))];
}

function oldReceipts(count: number): Receipt[] {
  const effect = { body: 0, stun: -3, end: 0, used: {}, added: [], removed: [] };
  return range(1, count).map((n) => ({
    id: idOf(`hit ${n}`),
    serial: 1,
    kind: "hit",
    label: "Blast",
    ...effect,
  }));
}

/** A Hero, unlinked Mooks who fill a combat that has not begun, and a chase that has not either. */
export function worldOf(size: Size, messages: Stored[] = []): World {
  const characteristics = { dex: 20, spd: 4, stun: 500 };
  const receipts = oldReceipts(size.receipts ?? 0);
  const hero = actor(
    "character",
    "Hero",
    { characteristics, receipts },
    { owner: "ana", items: gear(size.items) },
  );
  const mook = actor("character", "Mook", { receipts });
  const ranks = { athletics: 6, drive: 0, firearms: 0, dodge: 0 };
  const extras = range(3, size.actors).map((n) =>
    actor("character", `Extra ${n}`, { chase: { ranks }, receipts }),
  );
  const mooks = range(1, size.combatants).map((n) =>
    token(mook, Math.floor(n / 8), n % 8, { name: `Mook ${n}` }),
  );
  const roster = extras
    .slice(0, size.runners)
    .map(({ _id }, index) => ({ id: `Actor.${_id}`, side: index % 2 ? "pursuer" : "quarry", mode: "foot" }));
  const field = scene("Field", [token(hero, 0, 0), ...mooks], { width: 2600 });
  const combatants = mooks.map(({ _id }) => ({ _id, tokenId: _id, actorId: mook._id, sceneId: field._id }));
  return {
    users: USERS,
    actors: [hero, mook, ...extras],
    items: [item("chase", "Pursuit", { roster })],
    scenes: [field],
    combats: [{ _id: idOf("fight"), scene: field._id, active: true, combatants }],
    messages,
    settings: { "body-stun.formatVersion": 1 },
  };
}

/** A log of attack cards, copied from one that the system has just made. */
export async function attackCards(open: OpenTable): Promise<(count: number) => Stored[]> {
  const table = await open({ world: worldOf(ORDINARY) });
  const gm = await table.join("GM");
  await gm.forceDice(...SURE_HIT, ...KNOCKOUT.faces);
  await gm.withActor("Hero", async (hero) => {
    const targets = [game.scenes.current.tokens.getName("Mook 2")];
    await game.system.api.applyAll(
      await game.system.api.attack(hero, hero.items.getName("Blast"), { targets }),
    );
  });
  const [card] = table.server.exportWorld().messages ?? [];
  await table.leave(gm);
  return (count) => range(1, count).map((n) => ({ ...card, _id: idOf(`card ${n}`) }));
}

export function characterFile(items: number, levels = {}): string {
  const POWERS = range(1, items).map((n) =>
    power(n % 2 ? "ENERGYBLAST" : "ARMOR", { ID: n, NAME: `Power ${n}`, LEVELS: 4 }),
  );
  return hdc({ name: "Imported", levels, POWERS });
}
