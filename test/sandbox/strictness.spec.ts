// Mistakes that would break a system in Foundry must not pass in the sandbox.
import { expect, test as base, type Table, type TableOptions } from "../support/fixtures.ts";
import { id, type TinySystem, tinyWorld, writeTinySystem } from "./tiny-system.ts";

const test = base.extend<{ tiny: (system?: TinySystem, options?: Partial<TableOptions>) => Promise<Table> }>({
  tiny: ({ openTable }, use, { outputDir }) =>
    use(async (system, options) =>
      openTable({ systemFolder: await writeTinySystem(outputDir, system), world: tinyWorld(), ...options }),
    ),
});

async function expectError(table: Table, pattern: RegExp) {
  await expect.poll(() => table.errors.join("\n")).toMatch(pattern);
  table.allowErrors(pattern);
}

test("faults of start-up are caught", async ({ tiny }) => {
  const script = `
    const attempt = (use) => { try { use(); } catch (error) { seen.push(error.message); } };
    for (const part of ["i18n", "user", "settings"]) attempt(() => game[part]);
    attempt(() => process.env.NODE_ENV);
    Hooks.once("init", () => attempt(() => game.i18n.localize("A.B")));
    Hooks.once("ready", () => attempt(() => game.keybindings.register("tiny", "late", {})));`;
  const world = tinyWorld();
  world.actors?.push({ _id: id("bad"), name: "Bad", type: "hero", system: { level: "high" } });
  const table = await tiny({ script, words: { "A.B": "text", "A.B.C": "child" } }, { world });
  const { page } = await table.join("GM");

  const early = [/game.i18n/, /game.user/, /game.settings/, /process/, /before the i18nInit/, /init hook/];
  expect(await page.evaluate(() => seen)).toEqual(early.map((pattern) => expect.stringMatching(pattern)));
  await expectError(table, /en.json was not loaded/);
  await expectError(table, /is invalid.*level must be a finite number/);
  expect(await page.evaluate(() => [...game.actors.invalidDocumentIds])).toEqual([id("bad")]);
  expect(await page.evaluate(() => game.i18n.localize("A.B"))).toBe("A.B");
  await expectError(table, /language key \S+ is missing/);
  expect(await page.evaluate(() => [typeof crypto.subtle, typeof crypto.randomUUID])).toEqual([
    "undefined",
    "undefined",
  ]);
  await expect(page.evaluate(() => foundry.utils.benchmark)).rejects.toThrow(/not implemented/);
});

test("data is migrated, cleaned and validated as in Foundry", async ({ tiny }) => {
  const table = await tiny();
  const gm = await table.join("GM");
  const change = (changes: object) =>
    gm.withActor("Hero", async (actor, data) => (await actor.update(data))?.toObject().system, changes);

  expect(await change({ "system.rank": "2.6" })).toMatchObject({ level: 3, hp: { value: 10 } });
  expect(await change({ "system.level": -4 })).toMatchObject({ level: 0 });
  expect(await change({ "system.level": 0 })).toBeUndefined();
  await change({ "system.rows": [{ a: 1, b: 2 }, { a: 3 }], "system.named.x": 1 });
  expect(await change({ "system.rows.0.a": 5, "system.named": { y: 2 } })).toMatchObject({
    rows: [{ a: 5, b: 0 }],
    named: { x: 1, y: 2 },
  });
  expect(await gm.withActor("Hero", (actor) => actor.items.contents[0].system.ownersMight)).toBe("not yet");
  await gm.withActor("Hero", (actor) => void (actor.system.level = 9));
  await gm.withActor("Hero", async (actor) => void (await actor.modifyTokenAttribute("hp", -15, true, true)));
  expect(await gm.withActor("Hero", ({ system }) => [system.hp.value, system.level])).toEqual([0, 0]);

  expect(await change({ "system.mana": 1 })).toBeUndefined();
  await expectError(table, /system.mana is not in the schema/);
  expect(await change({ "system.level": "high", name: "Renamed" })).toBeUndefined();
  await expectError(table, /level must be a finite number/);

  const create = (type: string) => gm.page.evaluate((type) => Actor.create({ name: "New", type }), type);
  await create("dragon");
  await expectError(table, /"dragon" is not a valid choice|&quot;dragon&quot; is not/);
  await create("ghost");
  await expectError(table, /missing from CONFIG.Actor.dataModels/);
  await gm.page.evaluate(
    `CONFIG.Actor.dataModels.ghost = class extends CONFIG.Actor.dataModels.hero { level; }`,
  );
  await create("ghost");
  await expectError(table, /class field .*hides/);
  expect(await gm.page.evaluate(() => game.actors.size)).toBe(2);
});

test("a change runs its checks on one client and its effects on all", async ({ tiny }) => {
  const table = await tiny();
  const [gm, ana] = [await table.join("GM"), await table.join("Ana")];
  await gm.withActor(
    "Hero",
    async (actor) => void (await actor.update({ "system.level": 1 }, { note: "hi" })),
  );
  await table.idle();
  expect(await gm.page.evaluate(() => seen)).toEqual(["pre", "on hi"]);
  expect(await ana.page.evaluate(() => seen)).toEqual(["on hi"]);

  const rename = (name: string) =>
    gm.withActor(`Actor.${id("hero")}`, async (actor, name) => (await actor.update({ name }))?.name, name);
  await gm.page.evaluate(() => Hooks.once("preUpdateActor", () => false));
  expect(await rename("Vetoed")).toBeUndefined();
  await gm.page.evaluate(() => Hooks.once("preUpdateActor", async () => false));
  expect(await rename("Too late")).toBe("Too late");
  await expectError(table, /async handler cannot cancel/);

  await ana.page.evaluate(() => Hooks.once("updateActor", () => game.settings.set("tiny", "grit", 2)));
  await rename("Unguarded");
  await expectError(table, /Ana lacks permission to update Setting/);

  await gm.page.evaluate(async () => {
    const rolls = [await new Roll("3d6").evaluate()];
    await ChatMessage.create({ rolls }, { messageMode: "blind" });
  });
  await table.idle();
  const view = () =>
    game.messages.contents.map(({ visible, isContentVisible }) => [visible, isContentVisible]).at(-1);
  expect([await gm.page.evaluate(view), await ana.page.evaluate(view)]).toEqual([
    [true, true],
    [true, false],
  ]);

  await table.leave(gm);
  await expect.poll(() => ana.page.evaluate(() => game.users.activeGM)).toBeNull();
});

test("an unlinked token's actor is its base plus its own changes, after a reload too", async ({ tiny }) => {
  const table = await tiny();
  const gm = await table.join("GM", { canvas: false });
  await gm.withActor("Orc 1", async (actor) => {
    await actor.update({ "system.hp.value": 4 });
    await actor.toggleStatusEffect("dead", { active: true });
    await actor.items.contents[0].update({ "system.weight": 7 });
    await game.actors.get(actor.id).update({ "system.hp.value": 8, "system.level": 5 });
  });
  await gm.withActor("Orc 2", async (actor) => void (await actor.items.contents[0].delete()));
  const state = (name: string) =>
    gm.withActor(name, ({ system, statuses, items }) => [
      system.hp.value,
      system.might,
      [...statuses],
      items.map((item) => item.system.weight),
    ]);
  const expected = [
    [4, 10, ["dead"], [7]],
    [8, 10, [], []],
    [8, 10, [], [3]],
  ];
  expect(await Promise.all(["Orc 1", "Orc 2", "Orc"].map(state))).toEqual(expected);
  await gm.reload();
  expect(await Promise.all(["Orc 1", "Orc 2", "Orc"].map(state))).toEqual(expected);
  expect(await gm.withActor("Orc 1", (actor) => [actor.uuid, actor.token.object])).toEqual([
    `Scene.${id("field")}.Token.${id("token1")}.Actor.${id("orc")}`,
    null,
  ]);
});

for (const generation of [13, 14] as const)
  test(`v${generation} lacks what only the other has`, async ({ tiny }) => {
    const table = await tiny({}, { generation });
    const gm = await table.join("GM");
    const works = (code: string) =>
      gm.page.evaluate(`void (${code})`).then(
        () => true,
        () => false,
      );
    const onlyV13 = [
      `game.settings.get("core", "rollMode")`,
      `ChatMessage.applyRollMode({}, "gmroll")`,
      `CONFIG.statusEffects.splice(9)`,
    ];
    const onlyV14 = [
      `_loc("Hi")`,
      `_del`,
      `foundry.documents.modifyBatch([])`,
      `ChatMessage.applyMode({}, "gm")`,
    ];
    expect(await Promise.all(onlyV13.map(works))).toEqual(onlyV13.map(() => generation === 13));
    expect(await Promise.all(onlyV14.map(works))).toEqual(onlyV14.map(() => generation === 14));

    const left = await gm.withActor("Hero", async (actor) => {
      await actor.update({ "system.named": { x: 1, y: 2 } });
      await actor.update({ "system.named.-=x": null });
      return actor.system.named;
    });
    expect(left).toEqual({ y: 2 });
    if (generation === 14) await expectError(table, /deprecated on v14/);
  });

test("rolls must be awaited, and are revived by class name", async ({ tiny }) => {
  const table = await tiny();
  const gm = await table.join("GM");
  await gm.forceDice(6, 2, 1);
  const totals = await gm.page.evaluate(async () => {
    const roll = new Roll("2d6 - 1d6 * 3 + @bonus", { bonus: 4 });
    const [rolling, early] = [roll.evaluate(), roll.total];
    return [early, (await ChatMessage.create({ rolls: [await rolling] })).rolls[0].total];
  });
  expect(totals).toEqual([undefined, 9]);
  const revived = await gm.page.evaluate(async () => {
    class Unlisted extends Roll {}
    return (await ChatMessage.create({ rolls: [await new Unlisted("1d6").evaluate()] })).rolls.length;
  });
  expect(revived).toBe(0);
  await expectError(table, /Unlisted is not in CONFIG.Dice.rolls/);
});

test("distance follows the grid, and a combat can move the clock", async ({ tiny }) => {
  const gm = await (await tiny()).join("GM", { canvas: false });
  const measure = (type: number, ...points: number[][]) =>
    gm.page.evaluate(
      ([type, points]) =>
        new Scene({ name: "S", grid: { type } }).grid.measurePath(
          points.map(([x, y, elevation]) => ({ x, y, elevation })),
        ).distance,
      [type, points],
    );
  expect(await measure(0, [50, 50], [350, 450])).toBe(10);
  expect(await measure(1, [50, 50], [350, 450])).toBe(8);
  expect(await measure(0, [50, 50, 0], [350, 50, 8])).toBe(10);
  expect(await measure(1, [50, 50, 0], [350, 50, 8])).toBe(8);
  // Three hexagons along a row, then two rows down and to the right.
  expect(await measure(2, [100, 58], [500, 231])).toBe(10);
  expect(await measure(4, [58, 100], [231, 500])).toBe(10);
  const clock = await gm.page.evaluate(async () => {
    await game.combat.update({ round: 1, turn: 0 }, { worldTime: { delta: 3 } });
    return [game.time.worldTime, game.combat.combatant.name];
  });
  expect(clock).toEqual([3, "Hero"]);
});

test("a tab that reconnects has missed what was written meanwhile, until it reloads", async ({ tiny }) => {
  const table = await tiny();
  const gm = await table.join("GM");
  table.faults.dropAt = () => ({ when: "after", then: "reconnect" });
  await gm.withActor("Hero", (actor) => {
    const answer = () => (globalThis.answered = true);
    void actor.update({ "system.hp.value": 3 }).then(answer, answer);
  });
  await table.idle();
  expect(table.writes.count).toBe(1);
  expect(await gm.figures("Hero")).not.toMatchObject({ hp: 3 });
  expect(await gm.page.evaluate(() => globalThis.answered)).toBeUndefined();

  table.server.hub.drop("GM", "reload");
  await table.idle();
  expect(await gm.figures("Hero")).toMatchObject({ hp: 3 });
});
