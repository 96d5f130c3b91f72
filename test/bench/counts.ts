import { deepStrictEqual } from "node:assert/strict";
import type { Client } from "../support/client.ts";
import type { Table } from "../support/table.ts";
import { attack, blastEveryone, hideScene, importText, onLastCard, stepCombat } from "./play.ts";
import { characterFile, ORDINARY, worldOf, type OpenTable } from "./worlds.ts";

/** The baseline is hero6e-foundryvtt 4.3.17. */
export const COUNTS = {
  attackToKnockout: { work: "One attack, applied, to a knockout", baseline: 11, most: 4 },
  apply20: { work: "Apply to 20 unlinked tokens, all knocked out", baseline: 160, most: 3 },
  apply200: { work: "The same for 200", baseline: null, most: 3 },
  endOfTurn20: { work: "Post-Segment 12, 20 combatants", baseline: 24, most: 3 },
  endOfTurn200: { work: "The same for 200 combatants", baseline: null, most: 3 },
  nextPhase: { work: "Advance one Phase", baseline: 4, most: 1 },
  importActor: { work: "A new character with 50 items", baseline: 34, most: 1 },
  reimportActor: { work: "Import it again, changed and wounded", baseline: null, most: 3 },
};
export type Counts = Record<keyof typeof COUNTS, number>;

/** The longest chain of writes that wait on one another, status icons included. */
async function roundTrips(table: Table, work: () => Promise<unknown>): Promise<number> {
  await table.idle();
  table.writes.reset();
  await work();
  await table.idle();
  return table.writes.longestChain;
}

/** A count means nothing unless the work was done. */
async function requireKnockedOut(gm: Client, expected: number): Promise<void> {
  const found = await gm.page.evaluate(
    () => game.combat.combatants.filter(({ actor }) => actor.statuses.has("knockedOut")).length,
  );
  deepStrictEqual(found, expected, `${found} are Knocked Out, not ${expected}`);
}

async function applyToAll(table: Table, gm: Client, count: number): Promise<number> {
  await blastEveryone(gm);
  const trips = await roundTrips(table, () => onLastCard(gm, "applyAll"));
  await requireKnockedOut(gm, count);
  return trips;
}

export async function measureCounts(open: OpenTable): Promise<Counts> {
  const table = await open({ world: worldOf(ORDINARY) });
  const gm = await table.join("GM");
  const attackToKnockout = await roundTrips(table, async () => {
    await attack(gm);
    await onLastCard(gm, "applyAll");
  });
  await requireKnockedOut(gm, 1);
  await onLastCard(gm, "undoAll");

  await stepCombat(gm, "startCombat");
  const nextPhase = await roundTrips(table, () => stepCombat(gm, "nextTurn"));
  const apply20 = await applyToAll(table, gm, 20);
  // All of them wake, so the statuses of all must change too.
  const endOfTurn20 = await roundTrips(table, () => stepCombat(gm, "nextTurn"));
  await requireKnockedOut(gm, 0);

  const importActor = await roundTrips(table, () => importText(gm, characterFile(50)));
  deepStrictEqual(await gm.withActor("Imported", ({ items }) => items.size), 50);
  await gm.withActor("Imported", (actor) => game.system.api.editPool(actor, "body", "-3"));
  const reimportActor = await roundTrips(table, () =>
    importText(gm, characterFile(40, { BODY: 5 }), "Imported"),
  );
  deepStrictEqual(
    await gm.withActor("Imported", ({ items, system }) => [items.size, system.body.value]),
    [40, 12],
  );
  await table.leave(gm);

  const crowded = await open({ world: worldOf({ ...ORDINARY, combatants: 200 }) });
  const host = await crowded.join("GM");
  await hideScene(host, true);
  await stepCombat(host, "startCombat");
  const apply200 = await applyToAll(crowded, host, 200);
  const endOfTurn200 = await roundTrips(crowded, () => stepCombat(host, "nextTurn"));
  await requireKnockedOut(host, 0);
  await crowded.leave(host);
  return {
    attackToKnockout,
    apply20,
    apply200,
    endOfTurn20,
    endOfTurn200,
    nextPhase,
    importActor,
    reimportActor,
  };
}
