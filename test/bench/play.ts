// What a macro would do, for the benchmark's API column and for setting up its clicks.
import { hashOf } from "../../src/rules/chase/seal.ts";
import type { Client } from "../support/client.ts";
import { KNOCKOUT, SURE_HIT } from "./worlds.ts";

export async function attack(gm: Client): Promise<void> {
  await gm.forceDice(...SURE_HIT, ...KNOCKOUT.faces);
  await gm.withActor("Hero", async (hero) => {
    const targets = [game.scenes.current.tokens.getName("Mook 1")];
    await game.system.api.attack(hero, hero.items.getName("Blast"), { targets });
  });
}

export async function blastEveryone(gm: Client): Promise<void> {
  await gm.forceDice(...KNOCKOUT.faces);
  await gm.page.evaluate(async (dice) => {
    const targets = game.combat.combatants.map(({ token }) => token);
    await game.system.api.dealDamage(`${dice} normal`, targets);
  }, KNOCKOUT.dice);
}

export function targetEveryone(gm: Client, targeted: boolean): Promise<void> {
  return gm.page.evaluate((on) => {
    for (const { token } of game.combat.combatants) token.object.setTarget(on, { releaseOthers: false });
  }, targeted);
}

export function onLastCard(gm: Client, action: "applyAll" | "undoAll" | "takeBack"): Promise<void> {
  return gm.page.evaluate(async (name) => {
    await game.system.api[name](game.messages.filter(({ type }) => type === "attack").at(-1));
  }, action);
}

export function stepCombat(
  gm: Client,
  method: "startCombat" | "nextTurn" | "nextRound" | "previousTurn",
): Promise<void> {
  return gm.page.evaluate(async (name) => void (await game.combat[name]()), method);
}

/** Every runner seals a bid, and all are opened. */
export async function playChaseRound(gm: Client): Promise<void> {
  const { uuid, table, bidders } = await gm.page.evaluate(() => {
    const { uuid, system } = game.items.getName("Pursuit");
    return { uuid, table: system.tables[0].id, bidders: system.roster.map(({ id }) => id) };
  });
  const secrets = bidders.map((bidder, index) => ({ bidder, choice: 1 + (index % 2), salt: "salt" }));
  const bids = secrets.map((secret) => ({ bidder: secret.bidder, hash: hashOf(uuid, table, secret) }));
  await gm.page.evaluate(
    async ({ table, bids, secrets }) => {
      const chase = game.items.getName("Pursuit");
      await game.system.api.sendToChase(chase, { kind: "seal", table, user: game.user.id, bids });
      await game.system.api.sendToChase(chase, { kind: "reveal", table, secrets });
    },
    { table, bids, secrets },
  );
}

export function importText(gm: Client, text: string, into = ""): Promise<void> {
  return gm.page.evaluate(
    async ([xml, name]) =>
      void (await game.system.api.importFile(new File([xml], "a.hdc"), { into: game.actors.getName(name) })),
    [text, into],
  );
}

export function closeWindows(gm: Client): Promise<void> {
  return gm.page.evaluate(async () => {
    const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    await Promise.all(windows.map((app) => app.close()));
  });
}

export async function showTab(gm: Client, tab: string): Promise<void> {
  if (!(await gm.page.locator(`#${tab}`).isVisible()))
    await gm.page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
}

/** The scene's scripts still run, but nothing of it is painted. */
export function hideScene(gm: Client, hidden: boolean): Promise<void> {
  return gm.page
    .locator("#scene")
    .evaluate((scene, hide) => void (scene.style.display = hide ? "none" : ""), hidden);
}
