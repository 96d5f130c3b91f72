// Reads from the server's log only which operations were accepted and in what order. The model says what they do.
import type { LoggedWrite } from "../../../sandbox/server/write-log.ts";
import { uuidOf } from "../../../sandbox/shared/permissions.ts";
import { expect } from "../fixtures.ts";
import { Model, type Operation } from "./model.ts";
import { BLAST, FIGURES } from "./world.ts";

function meaningOf(id: string, known: Map<string, Operation>): Operation {
  const [, clock] = /-(\d+)-end$/.exec(id) ?? [];
  if (clock) return { kind: "segment", endsTurn: Number(clock) > 0 && Number(clock) % 12 === 0 };
  if (id.endsWith("-cost")) return { kind: "cost", end: BLAST.end };
  expect(known.has(id), `somebody asked for the operation ${id}`).toBe(true);
  return known.get(id);
}

/** Checks every write to a figure against the model. Gives the models, and how often each operation was toggled. */
export function replay(log: LoggedWrite[], edits: Map<string, Operation>) {
  const known = new Map(edits);
  const serials = new Map<string, number>();
  const models = new Map(FIGURES.map(({ uuid, kind }) => [uuid, new Model(kind)]));
  const stored = new Map([...models].map(([uuid, { now }]) => [uuid, { ...now }]));

  function follow(uuid: string, system, where: string) {
    const [model, pools] = [models.get(uuid), stored.get(uuid)];
    for (const { id, serial } of system.receipts ?? []) {
      const last = serials.get(`${uuid} ${id}`) ?? 0;
      if (serial === last) continue;
      expect(serial, `${where}: ${id} is toggled one step at a time`).toBe(last + 1);
      serials.set(`${uuid} ${id}`, serial);
      if (serial % 2 === 1) model.apply(id, meaningOf(id, known));
      else model.undo(id);
    }
    for (const pool of Object.keys(pools))
      if (system[pool]) pools[pool] = system[pool].value ?? model.most[pool];
    expect(pools, where).toEqual(model.now);
  }

  for (const { sequence, userId, writes } of log)
    for (const { action, name, parent, data = [] } of writes)
      for (const { _id, system } of data) {
        if (name === "ChatMessage" && action === "create")
          for (const { id, dice, circumstances } of system.rows ?? [])
            if (dice)
              known.set(id, { kind: "hit", faces: dice.faces, doubled: circumstances.doubled === true });
        const uuid = uuidOf(parent, name, _id);
        if (system && models.has(uuid)) follow(uuid, system, `write ${sequence}, by ${userId} to ${uuid}`);
      }
  return { models, serials };
}
