// What one user may do next. Each move is picked by numbers drawn from the seed.
import { hashOf } from "../../../src/rules/chase/seal.ts";
import type { Client } from "../client.ts";
import type { Operation, Pool } from "./model.ts";
import { BLAST, CHASE_ID, FIGURES, GMS, RUNNERS } from "./world.ts";

export interface Turn {
  client: Client;
  pick: <T>(options: T[]) => T;
  /** An id that no other move has. */
  id: string;
  /** Every edit asked for, by its id. */
  edits: Map<string, Operation & { uuid: string }>;
}

const CARDS_IN_PLAY = 4;
const isGM = ({ user }: Client) => GMS.includes(user);
const TARGETS = FIGURES.filter(({ kind }) => kind !== "shooter").map(({ uuid }) => uuid);

function attack({ client, pick }: Turn) {
  const shooter = FIGURES.find(({ kind, owner }) => kind === "shooter" && owner === client.user)?.uuid;
  const uuids = shooter ? [pick(TARGETS)] : [pick(TARGETS), pick(TARGETS), pick(TARGETS)];
  return client.page.evaluate(
    async ({ shooter, uuids, dice }) => {
      const [attacker, targets] = [shooter && fromUuidSync(shooter), uuids.map((uuid) => fromUuidSync(uuid))];
      if (attacker) await game.system.api.attack(attacker, attacker.items.getName("Blast"), { targets });
      else await game.system.api.dealDamage(dice, targets);
    },
    { shooter, uuids, dice: BLAST.dice },
  );
}

/** Works on the newest few cards, so that users keep meeting on the same ones. */
const onCard =
  (action: string) =>
  ({ client, pick }: Turn) =>
    client.page.evaluate(
      async ([action, back]) => {
        const card = game.messages.filter(({ type }) => type === "attack").at(-1 - back);
        if (card) await (action === "delete" ? card.delete() : game.system.api[action](card));
      },
      [action, pick([...Array(CARDS_IN_PLAY).keys()])],
    );

function clearLog({ client }: Turn) {
  return client.page.evaluate(async () => {
    await ChatMessage.deleteDocuments([...game.messages.keys()].slice(0, -20));
  });
}

async function edit({ client, pick, id, edits }: Turn) {
  const { uuid, kind } = pick(FIGURES.filter(({ owner }) => isGM(client) || owner === client.user));
  const pool = pick<Pool>({ target: ["body", "stun", "stun", "end"], shooter: ["end"], car: ["body"] }[kind]);
  const relative = kind === "shooter" || pick([true, true, false]);
  const amount = pick(relative ? [-20, -7, -1, 3, 12] : [-4, 1, 15, 28]);
  edits.set(id, { kind: "edit", uuid, pool, amount, relative });
  await client.withActor(
    uuid,
    (actor, { id, pool, edit }) => {
      // The edit's receipt takes the first id that it draws, which is how the log is matched to this move.
      const { randomID } = foundry.utils;
      foundry.utils.randomID = () => ((foundry.utils.randomID = randomID), id);
      return game.system.api.editPool(actor, pool, edit);
    },
    { id, pool, edit: { amount, relative } },
  );
}

const step =
  (method: string) =>
  ({ client }: Turn) =>
    client.page.evaluate(
      async (name) => void (await game.combat[game.combat.started ? name : "startCombat"]()),
      method,
    );

async function bid({ client, pick, id }: Turn) {
  const bidder = RUNNERS[client.user];
  const { table, left } = await client.withActor(
    bidder,
    ({ system }, chaseId) => ({
      table: game.items.get(chaseId).system.tables[0]?.id ?? 0,
      left: [1, 2, 3, 4, 5, 6, 7].filter((value) => !system.used[`value-athletics-${value}`]),
    }),
    CHASE_ID,
  );
  const secret = { bidder, choice: pick(left) ?? 0, salt: id };
  await client.page.evaluate(
    async ({ chaseId, table, secret, hash }) => {
      const kept = JSON.parse(game.settings.get("body-stun", "sealedBids")).slice(-20);
      await game.settings.set("body-stun", "sealedBids", JSON.stringify([...kept, [hash, secret]]));
      const event = { kind: "seal", table, user: game.user.id, bids: [{ bidder: secret.bidder, hash }] };
      await game.system.api.sendToChase(game.items.get(chaseId), event);
    },
    { chaseId: CHASE_ID, table, secret, hash: hashOf(`Item.${CHASE_ID}`, table, secret) },
  );
}

function undoBids({ client }: Turn) {
  return client.page.evaluate(async (chaseId) => {
    const chase = game.items.get(chaseId);
    const { steps } = chase.system;
    if (steps.length > 2) await game.system.api.sendToChase(chase, { kind: "undo", step: steps.at(-1).id });
  }, CHASE_ID);
}

const [apply, undo, takeBack] = ["applyAll", "undoAll", "takeBack"].map(onCard);
const advance = step("nextTurn");
const COMMON = [attack, attack, apply, apply, undo, edit, edit, edit];
const OF_GMS = [apply, apply, apply, takeBack, advance, advance, advance, step("previousTurn"), undoBids];

export function movesOf(client: Client) {
  if (isGM(client)) return [...COMMON, ...OF_GMS, onCard("delete"), clearLog];
  return [...COMMON, takeBack, ...(RUNNERS[client.user] ? Array(5).fill(bid) : [advance, advance])];
}
