import { expect, test } from "../support/fixtures.ts";

test("a GM who was cut off does not overwrite what happened meanwhile", async ({ table }) => {
  table.allowErrors(/connection to the server was lost/);
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  let line = Promise.resolve();
  await gm.page.routeWebSocket(/socket/, async (socket) => {
    await line;
    socket.connectToServer();
  });
  await gm.reload();
  const hurt = (client, amount) =>
    client.withActor("Gunman", (actor, text) => game.system.api.editPool(actor, "stun", text), amount);
  await hurt(gm, "-1");

  let reconnect;
  line = new Promise((resolve) => (reconnect = resolve));
  table.server.hub.drop("GM", "reconnect");
  await expect.poll(() => ana.page.evaluate(() => game.users.activeGM)).toBeNull();
  const stale = hurt(gm, "-2");
  await hurt(ana, "-4");
  reconnect();
  await stale;
  await table.idle();
  expect(await ana.figures("Gunman")).toMatchObject({ stun: 22 - 1 - 2 - 4 });
});
