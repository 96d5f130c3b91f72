import { USERS, idOf } from "../../sandbox/demo/documents.ts";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

const STUN = 22;
test.use({ world: { ...demoWorld(), users: [...USERS, { _id: idOf("co"), name: "Co", role: 4 }] } });

/** Gives the key of the refusal, or "done". */
const hurt = (client, amount) =>
  client.withActor(
    "Gunman",
    (actor, text) =>
      game.system.api.editPool(actor, "stun", text).then(
        () => "done",
        (error) => error.phrase.key,
      ),
    amount,
  );
const shoot = (client) =>
  client.withActor("Gunman", (gunman) => {
    const targets = [game.scenes.active.tokens.getName("Marine")];
    const weapon = gunman.items.find(({ type }) => type === "weapon");
    return game.system.api.attack(gunman, weapon, { targets }).catch((error) => error.phrase.key);
  });
const hasStun = (client, stun) => expect.poll(() => client.figures("Gunman")).toMatchObject({ stun });
const offer = ({ page }) => page.locator("dialog", { hasText: "Connection restored" });

/** Gives a function that cuts the client off, which in turn gives one that lets it reconnect. */
async function withLine(table, client) {
  let line = Promise.resolve();
  await client.page.routeWebSocket(/socket/, async (socket) => {
    await line;
    socket.connectToServer();
  });
  await client.reload();
  return async () => {
    let reconnect;
    line = new Promise((resolve) => (reconnect = resolve));
    const noticed = client.page.evaluate(
      () => new Promise((resolve) => game.socket.on("disconnect", resolve)),
    );
    await table.idle();
    table.server.hub.drop(client.user, "reconnect");
    await noticed;
    return reconnect;
  };
}

test("a GM who was cut off plays on if nothing happened meanwhile, and otherwise reloads", async ({
  table,
}) => {
  const gm = await table.join("GM");
  const cut = await withLine(table, gm);

  await test.step("alone at the table", async () => {
    const reconnect = await cut();
    const waiting = hurt(gm, "-1");
    reconnect();
    expect(await waiting).toBe("done");
  });
  const ana = await table.join("Ana");
  await test.step("a write that was lost on its way is made once the tab is back", async () => {
    table.faults.dropAt = () => {
      table.faults.dropAt = undefined;
      return { when: "before", then: "reconnect" };
    };
    expect(await hurt(ana, "-2")).toBe("done");
    await hasStun(ana, STUN - 1 - 2);
    await expect(offer(gm)).toHaveCount(0);
  });
  await test.step("a player's edit, made with no GM, is not overwritten", async () => {
    const reconnect = await cut();
    await expect.poll(() => ana.page.evaluate(() => game.users.activeGM)).toBeNull();
    const stale = hurt(gm, "-8");
    expect(await hurt(ana, "-4")).toBe("done");
    reconnect();
    expect(await stale).toBe("BS.Error.Behind");
    await hasStun(ana, STUN - 1 - 2 - 4);
  });
  await test.step("what a player asks for meanwhile waits for the reload", async () => {
    const waiting = hurt(ana, "-5");
    await Promise.all([gm.page.waitForEvent("load"), button(offer(gm), "Reload").click()]);
    expect(await waiting).toBe("done");
    await gm.ready();
    await hasStun(gm, STUN - 1 - 2 - 4 - 5);
  });
  await test.step("with nobody left to vouch for it, the tab is not trusted", async () => {
    const reconnect = await cut();
    await expect.poll(() => ana.page.evaluate(() => game.users.activeGM)).toBeNull();
    await hurt(ana, "-3");
    await ana.page.close();
    reconnect();
    await button(offer(gm), "Later").click();
    expect([await hurt(gm, "-8"), await shoot(gm)]).toEqual(["BS.Error.Behind", "BS.Error.Behind"]);
    await expect(gm.cards).toHaveCount(0);
    await gm.reload();
    await hasStun(gm, STUN - 1 - 2 - 4 - 5 - 3);
  });
});

test("a GM's second tab goes on writing when the first comes back out of date", async ({ table }) => {
  const [first, ana] = [await table.join("GM", { canvas: false }), await table.join("Ana")];
  const cut = await withLine(table, first);
  await table.join("GM", { beside: first, canvas: false });
  const reconnect = await cut();
  await expect.poll(() => ana.page.evaluate(() => game.users.activeGM?.name)).toBe("GM");
  expect(await hurt(ana, "-2")).toBe("done");
  reconnect();
  await expect(offer(first)).toBeVisible();
  expect(await hurt(ana, "-4")).toBe("done");
  await hasStun(ana, STUN - 2 - 4);
});

test("a GM who arrives waits for the stand-in's writes, however slow", async ({ table }) => {
  const standIn = await table.join("GM", { canvas: false });
  await hurt(standIn, "-1");
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await standIn.page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    let line = Promise.resolve();
    socket.onMessage((frame) => {
      line = line.then(() => frame.includes('"kind":"write"') && held).then(() => server.send(frame));
    });
  });
  await standIn.reload();
  const [slow, queued] = [hurt(standIn, "-2"), hurt(standIn, "-4")];
  await standIn.page.waitForTimeout(1000);

  const co = await table.join("Co", { canvas: false, wait: false });
  expect(await co.page.evaluate(() => game.user.isActiveGM)).toBe(true);
  const first = hurt(co, "-8");
  await co.page.waitForTimeout(1500);
  release();
  expect(await Promise.all([slow, queued, first])).toEqual(["done", "done", "done"]);
  await hasStun(co, STUN - 1 - 2 - 4 - 8);
});

test("an attack whose card landed as its player was cut off is still paid for", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const spent = () =>
    gm.withActor("Gunman", ({ system }) => Object.values(system.used).reduce((a, b) => a + b, 0));
  for (const [when, cards] of [
    ["before", 0],
    ["after", 1],
  ]) {
    table.faults.dropAt = ({ name }) => (name === "ChatMessage" ? { when, then: "reconnect" } : undefined);
    expect(await shoot(ana)).toBe("BS.Error.Interrupted");
    await table.idle();
    await expect(gm.cards.filter({ has: gm.page.locator(".bs-target") })).toHaveCount(cards);
    expect(await spent()).toBe(cards);
    await ana.reload();
  }
});

test("a sheet goes on saving after an edit that was lost with the connection", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const name = (await ana.openSheet("Gunman")).locator("input[name=name]");
  table.faults.dropAt = () => ({ when: "before", then: "reconnect" });
  await name.fill("Lost");
  await name.press("Enter");
  await expect(ana.notifications).toContainText("The connection dropped");
  table.faults.dropAt = undefined;
  await name.fill("Kept");
  await name.press("Enter");
  await expect.poll(() => gm.page.evaluate(() => game.actors.getName("Kept")?.type)).toBe("character");
});
