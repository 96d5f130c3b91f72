// OPERATIONS=10000 makes the long run, SEED another game, and DROP_ONE_IN a worse line.
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "../support/fixtures.ts";
import { movesOf } from "../support/play/moves.ts";
import { Replay } from "../support/play/replay.ts";
import { CHASE_ID, GMS, PLAYERS, playWorld, RUNNERS } from "../support/play/world.ts";

const OPERATIONS = Number(process.env.OPERATIONS ?? 200);
const SEED = Number(process.env.SEED ?? 1981);
const RELOAD_MS = 2000;
const REFUSE_ONE_IN = 25;
const DROP_ONE_IN = Number(process.env.DROP_ONE_IN ?? 60);

/** What a user meets when the server refuses them, or when another got there first. */
const FAULT = /refused the write|does not exist/;
const RELOADED = /context was destroyed|is not defined|not available yet|before the ready hook/;

function picker(seed: number) {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 4 * OPERATIONS });
  let next = 0;
  return <T>(options: T[]): T => options[draws[next++ % draws.length] % options.length];
}

/** Runs in the page: a user who is asked to reload agrees. */
function reloadWhenAsked() {
  setInterval(() => {
    [...document.querySelectorAll("dialog button")]
      .find((one) => one.textContent.trim() === "Reload")
      ?.click();
  }, 100);
}

/** Gives true once a move is done. One whose own write was lost with the connection never ends, so its user moves on. */
async function untilDropped({ page }, move: Promise<unknown>): Promise<boolean> {
  const dropped = new AbortController();
  const giveUp = () => void setTimeout(RELOAD_MS).then(() => dropped.abort());
  page.on("websocket", giveUp);
  try {
    return await Promise.race([move.then(() => true), once(dropped.signal, "abort").then(() => false)]);
  } finally {
    page.off("websocket", giveUp);
  }
}

test("random play under delay, reordering, drops and refusals equals one operation after another", async ({
  openTable,
}) => {
  test.setTimeout(240_000 + 500 * OPERATIONS);
  const table = await openTable({ world: playWorld() });
  const clients = [];
  for (const user of [...GMS, ...PLAYERS]) clients.push(await table.join(user, { canvas: false }));
  for (const { page } of clients)
    await Promise.all([page.addInitScript(reloadWhenAsked), page.evaluate(reloadWhenAsked)]);
  await clients[0].page.evaluate(async (id) => {
    await game.system.api.sendToChase(game.items.get(id), { kind: "start" });
    await game.combat.startCombat();
  }, CHASE_ID);

  const luck = picker(SEED);
  const oneIn = (count: number) => luck([true, ...Array(count - 1).fill(false)]);
  let drops = 0;
  table.allowErrors(FAULT);
  Object.assign(table.faults, {
    seed: SEED,
    writeDelay: 10,
    jitter: 30,
    refuse: ({ name }) => name !== "ActiveEffect" && oneIn(REFUSE_ONE_IN),
    dropAt: () => {
      if (!oneIn(DROP_ONE_IN)) return undefined;
      drops += 1;
      return { when: luck(["before", "after"]), then: luck(["reload", "reconnect"]) };
    },
  });

  const edits = new Map();
  const replay = new Replay(edits);
  const checkWrites = () => {
    replay.follow(table.writes.entries);
    table.writes.reset();
  };
  const confirmed: string[] = [];
  let made = 0;
  await Promise.all(
    clients.map(async (client, seat) => {
      const pick = picker(SEED + 1 + seat);
      while (made < OPERATIONS) {
        const id = `move${made++}`;
        await client.ready();
        try {
          if (await untilDropped(client, pick(movesOf(client))({ client, pick, id, edits })))
            confirmed.push(id);
        } catch (error) {
          if (![/Refusal|BS\./, FAULT, RELOADED].some((expected) => expected.test(String(error))))
            throw error;
          // These are refused at once, so a user would burn through moves while a page reloads.
          if (/Behind|NoGM/.test(String(error))) await setTimeout(RELOAD_MS);
        }
        checkWrites();
      }
    }),
  );
  Object.assign(table.faults, { refuse: undefined, dropAt: undefined });
  // Any tab that the last drops left behind reloads first.
  await expect(async () => {
    for (const { page } of clients)
      await page.evaluate(() =>
        game.system.api.editPool(
          game.actors.find(({ isOwner }) => isOwner),
          "end",
          "+0",
        ),
      );
  }).toPass();
  // A chase settles what a refused write left owing on its next move.
  await table.idle();
  await clients[0].page.evaluate(
    (id) => game.system.api.sendToChase(game.items.get(id), { kind: "review" }),
    CHASE_ID,
  );
  await table.idle();

  checkWrites();
  const { models, serials } = replay;
  console.log(
    `${OPERATIONS} moves made ${table.writes.sequence} writes and ${serials.size} receipts, with ${drops} dropped connections.`,
  );
  expect(serials.size, "operations accepted").toBeGreaterThan(OPERATIONS / 5);
  const lost = confirmed.filter(
    (id) => edits.get(id)?.relative && serials.get(`${edits.get(id).uuid} ${id}`) !== 1,
  );
  expect(lost, "edits that were confirmed, but do not stand").toEqual([]);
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
