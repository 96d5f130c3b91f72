// Reads from the server's log only which operations were accepted and in what order. The model says what they do.
// It uses Node's assert, because Playwright's expect keeps a record of every call.
import assert from "node:assert/strict";
import type { LoggedWrite } from "../../../sandbox/server/write-log.ts";
import { uuidOf } from "../../../sandbox/shared/permissions.ts";
import { Model, type Operation } from "./model.ts";
import { BLAST, FIGURES } from "./world.ts";

/** Checks every write to a figure against the model. */
export class Replay {
  readonly models = new Map(FIGURES.map(({ uuid, kind }) => [uuid, new Model(kind)]));
  /** How often each operation was toggled, by figure and id. */
  readonly serials = new Map<string, number>();
  readonly #stored = new Map([...this.models].map(([uuid, { now }]) => [uuid, { ...now }]));
  readonly #hits = new Map<string, Operation>();
  readonly #lastWrite = new Map<string, string>();

  constructor(readonly edits: Map<string, Operation>) {}

  follow(log: LoggedWrite[]): void {
    for (const { sequence, userId, writes } of log)
      for (const { action, name, parent, data = [] } of writes)
        for (const { _id, system } of data) {
          if (name === "ChatMessage" && action === "create") this.#noteHits(system.rows ?? []);
          const uuid = uuidOf(parent, name, _id);
          if (system && this.models.has(uuid)) this.#check(uuid, system, `write ${sequence} by ${userId}`);
        }
  }

  #noteHits(rows): void {
    for (const { id, dice, circumstances } of rows)
      if (dice)
        this.#hits.set(id, { kind: "hit", faces: dice.faces, doubled: circumstances.doubled === true });
  }

  #meaningOf(id: string): Operation {
    const [, clock] = /-(\d+)-end$/.exec(id) ?? [];
    if (clock) return { kind: "segment", endsTurn: Number(clock) > 0 && Number(clock) % 12 === 0 };
    if (id.endsWith("-cost")) return { kind: "cost", end: BLAST.end };
    const asked = this.edits.get(id) ?? this.#hits.get(id);
    assert(asked, `Nobody asked for the operation ${id}.`);
    return asked;
  }

  #check(uuid: string, system, write: string): void {
    const [model, pools] = [this.models.get(uuid), this.#stored.get(uuid)];
    const where = `${uuid}, ${write}, after ${this.#lastWrite.get(uuid)}`;
    this.#lastWrite.set(uuid, write);
    for (const { id, serial } of system.receipts ?? []) {
      const last = this.serials.get(`${uuid} ${id}`) ?? 0;
      if (serial === last) continue;
      assert.equal(serial, last + 1, `${where}: ${id} went from serial ${last} to ${serial}.`);
      this.serials.set(`${uuid} ${id}`, serial);
      if (serial % 2 === 1) model.apply(id, this.#meaningOf(id));
      else model.undo(id);
    }
    for (const pool of Object.keys(pools))
      if (system[pool]) pools[pool] = system[pool].value ?? model.most[pool];
    const [stored, expected, latest] = [pools, model.now, system.receipts?.slice(-3)].map((one) =>
      JSON.stringify(one),
    );
    assert.equal(
      stored,
      expected,
      `${where}: ${stored} is stored, not ${expected}. Latest receipts: ${latest}`,
    );
  }
}
