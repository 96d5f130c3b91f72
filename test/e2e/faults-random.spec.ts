// OPERATIONS=10000 makes the long run, SEED another game, and DROP_ONE_IN a worse line.
import fc from "fast-check";
import { expect, test } from "../support/fixtures.ts";
import { movesOf } from "../support/play/moves.ts";
import { replay } from "../support/play/replay.ts";
import { CHASE_ID, GMS, PLAYERS, playWorld, RUNNERS } from "../support/play/world.ts";

const OPERATIONS = Number(process.env.OPERATIONS ?? 200);
const SEED = Number(process.env.SEED ?? 1981);
const REFUSE_ONE_IN = 25;
const DROP_ONE_IN = Number(process.env.DROP_ONE_IN ?? 60);

/** What a user meets when the server refuses or drops them, or when another got there first. */
const FAULT = /refused the write|connection to the server was lost|does not exist/;
const RELOADED = /context was destroyed|is not defined|not available yet|before the ready hook/;

function picker(seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4 * OPERATIONS });
  let next = 0;
  return <T>(options: T[]): T => options[draws[next++ % draws.length] % options.length];
}

test("random play under delay, reordering, drops and refusals equals one operation after another", async ({
  openTable,
}) => {
  test.setTimeout(240_000 + 500 * OPERATIONS);
  const table = await openTable({ world: playWorld() });
  const clients = [];
  for (const user of [...GMS, ...PLAYERS]) clients.push(await table.join(user, { canvas: false }));
  await clients[0].page.evaluate(async (id) => {
    await game.system.api.sendToChase(game.items.get(id), { kind: "start" });
    await game.combat.startCombat();
  }, CHASE_ID);

  const luck = picker(SEED);
  const oneIn = (count: number) => luck([true, ...Array(count - 1).fill(false)]);
  table.allowErrors(FAULT);
  Object.assign(table.faults, {
    seed: SEED,
    writeDelay: 10,
    jitter: 30,
    refuse: ({ name }) => name !== "ActiveEffect" && oneIn(REFUSE_ONE_IN),
    dropAt: () =>
      oneIn(DROP_ONE_IN)
        ? { when: luck(["before", "after"]), then: luck(["reload", "reconnect"]) }
        : undefined,
  });

  const edits = new Map();
  const confirmed: string[] = [];
  let made = 0;
  await Promise.all(
    clients.map(async (client, seat) => {
      const pick = picker(SEED + 1 + seat);
      while (made < OPERATIONS) {
        const id = `move${made++}`;
        await client.ready();
        try {
          await pick(movesOf(client))({ client, pick, id, edits });
          confirmed.push(id);
        } catch (error) {
          if (![/Refusal|BS\./, FAULT, RELOADED].some((expected) => expected.test(String(error))))
            throw error;
        }
      }
    }),
  );
  Object.assign(table.faults, { refuse: undefined, dropAt: undefined });
  // A chase settles what a refused write left owing on its next move.
  await table.idle();
  await clients[0].page.evaluate(
    (id) => game.system.api.sendToChase(game.items.get(id), { kind: "review" }),
    CHASE_ID,
  );
  await table.idle();

  const { models, serials } = replay(table.writes.entries, edits);
  expect(serials.size, "operations accepted").toBeGreaterThan(OPERATIONS / 5);
  for (const id of confirmed.filter((move) => edits.get(move)?.relative))
    expect(serials.get(`${edits.get(id).uuid} ${id}`), `${id} was confirmed, so it stands`).toBe(1);
  for (const client of [clients[1], clients[5]])
    for (const [uuid, model] of models)
      await expect.poll(() => client.figures(uuid), uuid).toEqual(model.figures);

  const { steps } = table.server.exportWorld().items[0].system;
  for (const runner of Object.values(RUNNERS)) {
    const bids = steps
      .flatMap(({ bids = [] }) => bids)
      .filter(({ bidder, choice }) => bidder === runner && choice > 0);
    const used = await clients[0].withActor(runner, ({ system }) =>
      Object.entries(system.used).filter(([, count]) => count),
    );
    expect(used.sort()).toEqual(bids.map(({ choice }) => [`value-athletics-${choice}`, 1]).sort());
  }
});
