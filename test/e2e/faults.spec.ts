import { actor, idOf, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import { button } from "../support/attacks.ts";
import { expect, test } from "../support/fixtures.ts";

// With PD 0, a Normal hit does just what its dice show. No one hit of these tests is enough to Stun a hero.
const HERO = { stun: 40, body: 10, end: 20, con: 50, pd: 0, dex: 10 };
const AGENT = { ...HERO, stun: 25, con: 13 };
const AGENTS = Array.from({ length: 20 }, (_, index) => `Agent ${index + 1}`);

function faultWorld(settings = {}) {
  const hero = actor("character", "Hero", { characteristics: HERO }, { owner: "ana" });
  const agent = actor("character", "Agent", { characteristics: AGENT });
  const car = actor("vehicle", "Car", { characteristics: { pd: 5 } });
  const agents = AGENTS.map((name, index) => token(agent, 1 + (index % 3), Math.floor(index / 3), { name }));
  const tokens = [token(hero, 0, 0), token(hero, 0, 1, { name: "Hero again" }), token(car, 0, 2), ...agents];
  return {
    users: [...USERS, { _id: idOf("co"), name: "Co", role: 4 }],
    actors: [hero, agent, car],
    scenes: [scene("Yard", tokens), scene("Roof", [], { active: false })],
    settings: { "body-stun.formatVersion": 1, "body-stun.ruleset": "5e", ...settings },
  };
}

test.use({ world: faultWorld() });

/** Posts Normal damage with these faces against tokens, and gives the card's id. */
async function deal(client, faces, ...names) {
  await client.forceDice(...faces);
  return client.page.evaluate(
    async ([dice, names]) => {
      const targets = names.map((name) => game.scenes.active.tokens.getName(name));
      return (await game.system.api.dealDamage(dice, targets)).id;
    },
    [`${faces.length}d6`, names],
  );
}

const card = (client, id) => client.page.locator(`#chat-log [data-message-id="${id}"]`);
const press = (client, id, name) => button(card(client, id), name).click();
const shows = (client, name, figures) => expect.poll(() => client.figures(name), name).toMatchObject(figures);
const stuns = (client) =>
  client.page.evaluate(
    (names) => names.map((name) => game.scenes.active.tokens.getName(name)?.actor.system.stun.value),
    AGENTS,
  );

/** Gives the key of the refusal, or "done". */
const call = (client, action, id) =>
  client.page.evaluate(
    ([action, id]) =>
      game.system.api[action](game.messages.get(id)).then(
        () => "done",
        (error) => error.phrase.key,
      ),
    [action, id],
  );

/** Drops a tab, once, at its first write of this kind. */
function dropAt(table, name, when, then) {
  table.faults.dropAt = (write) => {
    if (write.name !== name) return undefined;
    table.faults.dropAt = undefined;
    return { when, then };
  };
}

test("clicks that cross land once each", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const [twelve, nine] = [await deal(gm, [4, 4, 4], "Hero"), await deal(gm, [4, 5], "Hero", "Hero again")];
  table.faults.writeDelay = 300;

  await test.step("two linked tokens of one actor are one target", async () => {
    await expect(card(gm, nine).locator(".bs-target")).toHaveCount(1);
  });
  await test.step("a double click applies, and does not undo", async () => {
    await button(card(ana, twelve), "Apply").dblclick();
    await table.idle();
    await shows(gm, "Hero", { stun: 28 });
  });
  await test.step("two users undo one row at once, then apply it at once", async () => {
    for (const [action, stun] of [
      ["undoAll", 40],
      ["applyAll", 28],
      ["undoAll", 40],
    ]) {
      await Promise.all([call(gm, action, twelve), call(ana, action, twelve)]);
      await table.idle();
      await shows(gm, "Hero again", { stun });
    }
  });
  await test.step("hits of 12 and 9 at the same moment leave 19 of 40", async () => {
    await Promise.all([call(gm, "applyAll", twelve), call(ana, "applyAll", nine)]);
    await table.idle();
    await shows(ana, "Hero", { stun: 19, body: 5 });
  });
  await test.step("a hit of 30 on 12 STUN knocks out, and its undo gives back exactly 12", async () => {
    await gm.withActor("Hero", (hero) => game.system.api.editPool(hero, "stun", "12"));
    await gm.withActor("Hero", (hero) => game.system.api.editPool(hero, "body", "10"));
    const thirty = await deal(gm, [5, 5, 5, 5, 5, 5], "Hero");
    await press(gm, thirty, "Apply");
    await shows(ana, "Hero", { stun: -18, statuses: ["knockedOut", "prone"] });
    await press(gm, thirty, "Undo");
    await shows(ana, "Hero", { stun: 12, body: 10, statuses: [] });
  });
});

test("a request is carried out once, whichever GM tabs there are", async ({ table }) => {
  const ana = await table.join("Ana");
  const hit = async () => call(ana, "applyAll", await deal(ana, [1, 1, 1], "Hero"));
  const heroWrites = () => table.writes.entries.filter(({ writes }) => writes[0].name === "Actor").length;

  await test.step("no GM at all: an owner writes her own actor", async () => {
    expect(await hit()).toBe("done");
    await shows(ana, "Hero", { stun: 37 });
  });
  const first = await table.join("GM", { canvas: false });
  await test.step("the GM has the canvas off", async () => {
    expect(await hit()).toBe("done");
    await shows(ana, "Hero", { stun: 34 });
  });
  const second = await table.join("GM", { beside: first });
  await test.step("the GM is logged in twice", async () => {
    table.writes.reset();
    expect(await hit()).toBe("done");
    expect(await call(second, "applyAll", await deal(second, [1], "Hero"))).toBe("done");
    await table.idle();
    await shows(ana, "Hero", { stun: 30 });
    expect(heroWrites()).toBe(2);
  });
  await test.step("the older tab closes, and the other is on another scene", async () => {
    await second.page.evaluate(async () => void (await game.scenes.getName("Roof").view()));
    await table.leave(first);
    expect(await hit()).toBe("done");
    expect(await call(second, "applyAll", await deal(second, [2], "Agent 1"))).toBe("done");
    await shows(ana, "Hero", { stun: 27 });
    await shows(ana, "Agent 1", { stun: 23 });
  });
  const co = await table.join("Co", { canvas: false });
  for (const [when, stun] of [
    ["before", 24],
    ["after", 21],
  ])
    await test.step(`the active GM drops out just ${when} the damage is written`, async () => {
      expect(await co.page.evaluate(() => game.user.isActiveGM)).toBe(true);
      const id = await deal(ana, [1, 1, 1], "Hero");
      dropAt(table, "Actor", when, "reload");
      expect(await call(ana, "applyAll", id)).toBe("done");
      await table.idle();
      await shows(ana, "Hero", { stun });
      await expect(button(card(ana, id), "Undo")).toBeVisible();
    });
});

for (const then of ["reload", "reconnect"])
  test(`a ${then} between the damage and its status loses neither`, async ({ table }) => {
    const gm = await table.join("GM");
    // A tab that has just become the writer looks over every status, which would hide the loss.
    await call(gm, "applyAll", await deal(gm, [1], "Hero"));
    const id = await deal(gm, [5, 5, 5, 5, 5], "Agent 1");
    dropAt(table, "ActiveEffect", "before", then);
    await press(gm, id, "Apply");
    await expect.poll(() => table.faults.dropAt).toBeUndefined();
    // Alone at the table, the tab cannot learn what became of its write.
    if (then === "reconnect")
      await Promise.all([gm.page.waitForEvent("load"), button(gm.page.locator("dialog"), "Reload").click()]);
    await table.idle();
    await shows(gm, "Agent 1", { stun: 0, statuses: ["knockedOut", "prone"] });
    await press(gm, id, "Undo");
    await shows(gm, "Agent 1", { stun: 25, statuses: [] });
  });

test("twenty unlinked tokens of one actor each keep their own wounds", async ({ table }) => {
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  const all = (stun, others = {}) => AGENTS.map((_, index) => (index in others ? others[index] : stun));

  await test.step("20 STUN on the third stuns it alone, with no error for a player", async () => {
    const id = await deal(gm, [5, 5, 5, 5], "Agent 3");
    await press(gm, id, "Apply");
    await shows(ana, "Agent 3", { stun: 5, statuses: ["stunned"] });
    expect(await ana.withActor("Agent 3", ({ effects }) => effects.size)).toBe(1);
    expect(await stuns(ana)).toEqual(all(25, { 2: 5 }));
    await shows(ana, "Agent", { stun: 25, statuses: [] });
    await expect(ana.notifications).toHaveCount(0);
    await call(gm, "undoAll", id);
  });

  const id = await deal(gm, [3, 4], ...AGENTS);
  await test.step("a write refused for one leaves the other 19, its row says so, and a retry is safe", async () => {
    table.faults.refuse = ({ parent }) => parent.endsWith(idOf("Agent 7"));
    await press(gm, id, "Apply all");
    await expect(card(gm, id).locator(".bs-target", { hasText: "Agent 7" })).toContainText("was not saved");
    await expect(card(gm, id).getByRole("alert")).toHaveCount(1);
    expect(await stuns(gm)).toEqual(all(18, { 6: 25 }));
    table.faults.refuse = undefined;
    await call(gm, "applyAll", id);
    await call(gm, "applyAll", id);
    expect(await stuns(gm)).toEqual(all(18));
    await expect(card(gm, id).getByRole("alert")).toHaveCount(0);
  });

  table.faults.writeDelay = 200;
  const during = (action, deletion) =>
    gm.page.evaluate(
      async ([action, id, uuid]) => {
        const message = game.messages.get(id);
        const deleted = fromUuidSync(uuid).delete();
        await game.system.api[action](message).catch((error) => error.phrase.key);
        await deleted;
      },
      [action, id, deletion],
    );
  await test.step("a target deleted in mid-request spoils only its own row", async () => {
    await during("undoAll", `Scene.${idOf("Yard")}.Token.${idOf("Agent 1")}`);
    expect(await stuns(gm)).toEqual(all(25, { 0: undefined }));
    await expect(card(gm, id)).toContainText("This target has been deleted.");
  });
  await test.step("a card deleted in mid-request still lands whole", async () => {
    await during("applyAll", `ChatMessage.${id}`);
    expect(await stuns(gm)).toEqual(all(18, { 0: undefined }));
  });
});

test("a hit whose card could not be marked cannot land again once its receipt is forgotten", async ({
  table,
}) => {
  const gm = await table.join("GM", { canvas: false });
  const id = await deal(gm, [3, 4], "Hero");
  table.faults.refuse = ({ name }) => name === "ChatMessage";
  await call(gm, "applyAll", id);
  Object.assign(table.faults, { refuse: undefined, writeDelay: 5 });
  await gm.withActor("Hero", async (hero) => {
    for (let edits = 0; edits < 100; edits += 1)
      await game.system.api.editPool(hero, "end", edits % 2 ? "+1" : "-1");
  });
  await call(gm, "applyAll", id);
  await shows(gm, "Hero", { stun: 33 });
});

test("a request that a player has no right to, or that is malformed, changes nothing", async ({ table }) => {
  const [gm, ben] = [await table.join("GM", { canvas: false }), await table.join("Ben", { canvas: false })];
  const messageId = await deal(gm, [3, 4], "Hero");
  await table.idle();
  const rowId = await gm.page.evaluate((id) => game.messages.get(id).system.rows[0].id, messageId);
  const uuid = `Actor.${idOf("Hero")}`;
  const wound = { id: "wound", uuid, data: { pool: "stun", amount: -7, relative: true } };
  const cases = [
    ["NotOwner", "pool", wound],
    ["NotOwner", "pool", { ...wound, sender: idOf("ana"), userId: idOf("gm") }],
    ["NotOwner", "status", { id: "fall", uuid, data: { status: "prone", active: true } }],
    ["NotOwner", "undoReceipt", { uuid, id: rowId, serial: 1 }],
    ["NotOwner", "toggleRows", { messageId, toggles: [{ id: rowId, serial: 0 }] }],
    ["NotOwner", "takeBack", messageId],
    ["NotOwner", "addTargets", { messageId, uuids: [`Actor.${idOf("Car")}`] }],
    ["OnlyGM", "overruleRow", { messageId, rowId, overrule: { kind: "remove" } }],
    ["OnlyGM", "overruleRow", { messageId, rowId, overrule: { kind: "verdict", hits: false } }],
    ["OnlyGM", "reroll", { messageId, rowId, what: "damage", dice: { id: "six", faces: [6, 6] } }],
    ["Malformed", "pool", { ...wound, data: { ...wound.data, amount: "lots" } }],
    ["Malformed", "pool", null],
    ["Malformed", "toggleRows", { messageId, toggles: "all" }],
    ["Malformed", "noSuchThing", {}],
    ["ActorGone", "pool", { ...wound, uuid: "Actor.nobody" }],
    ["CardGone", "takeBack", "nothing"],
    ["RowGone", "toggleRows", { messageId, toggles: [{ id: "none", serial: 0 }] }],
  ];
  table.writes.reset();
  const answers = await ben.page.evaluate((cases) => {
    const event = "system.body-stun";
    for (const junk of [
      null,
      7,
      { channel: "request" },
      { channel: "tabs", body: { rank: "0", asks: false } },
    ])
      game.socket.emit(event, junk);
    const ask = ([, intent, data], index) =>
      new Promise((resolve) => {
        const id = `case${index}`;
        game.socket.on(
          event,
          ({ channel, body }) => channel === "answer" && body.id === id && resolve(body.refusal?.key),
        );
        game.socket.emit(event, { channel: "request", body: { id, intent, data } });
      });
    return Promise.all(cases.map(ask));
  }, cases);
  expect(answers).toEqual(cases.map(([key]) => `BS.Error.${key}`));
  await table.idle();
  expect(table.writes.count).toBe(0);
});

test("faults that other systems shipped", async ({ openTable }) => {
  const world = faultWorld({ "body-stun.stunMultiplier": "locations" });
  const vest = item("armor", "Vest", { rpd: 3 });
  const guard = actor(
    "character",
    "Guard",
    { characteristics: { pd: 5, body: 20, stun: 40 } },
    { items: [vest] },
  );
  const villain = actor("character", "Nightshade", { characteristics: { dex: 24 } });
  const gun = item("weapon", "Gun");
  const sniper = actor(
    "character",
    "Sniper",
    { characteristics: { dex: 21 } },
    { owner: "ana", items: [gun] },
  );
  world.actors.push(guard, villain, sniper);
  world.scenes[0].tokens.push(
    token(guard, 0, 3),
    token(villain, 0, 4, { displayName: 0 }),
    token(sniper, 0, 5),
  );
  const table = await openTable({ world, generation: 13 });
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];

  await test.step("7 Killing BODY to the head is 27 STUN and 8 BODY, with no multiplier die", async () => {
    await gm.forceDice(3, 4, 1, 1, 1);
    await gm.withActor("Guard", async (target) =>
      game.system.api.applyAll(await game.system.api.dealDamage("2d6 killing", [target])),
    );
    await shows(gm, "Guard", { stun: 13, body: 12 });
  });

  await test.step("damage never repairs a vehicle", async () => {
    for (const [dice, body, structure] of [
      [3, 15, 3],
      [9, 11, 3],
      [6, 10, 2],
    ]) {
      await call(gm, "applyAll", await deal(gm, Array(dice).fill(3), "Car"));
      expect(await gm.figures("Car")).toEqual({ body, structure, statuses: [] });
    }
  });

  await test.step("a reroll shows a player neither a hidden name nor a DCV", async () => {
    await ana.forceDice(4, 4, 4);
    await ana.withActor("Sniper", async (shooter) => {
      const targets = [game.scenes.active.tokens.getName("Nightshade")];
      await game.system.api.attack(shooter, shooter.items.getName("Gun"), { targets });
    });
    const verdict = ana.cards.last().locator(".bs-verdict");
    await expect(verdict).toHaveText("Miss");
    expect(await ana.cards.last().innerHTML()).not.toMatch(/Nightshade|DCV 8|needed/);
    await button(gm.cards.last(), "Overrule").click();
    await gm.forceDice(3, 3, 3);
    await gm.cards.last().locator("[data-click=rerollAttack]").click();
    await expect(verdict).toHaveText("Hit");
    expect(await ana.cards.last().innerHTML()).not.toMatch(/Nightshade|DCV 8|needed/);
  });
});
