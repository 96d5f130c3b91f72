import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { type Sandbox, startSandbox } from "../../sandbox/server/index.ts";
import { id, tinyWorld, writeTinySystem } from "./tiny-system.ts";

async function start(manifest = {}, packed?: Record<string, object>) {
  const folder = await mkdtemp(join(tmpdir(), "tiny-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const packs = packed && [{ name: "folk", label: "Folk", path: "folk", type: "Actor", system: "tiny" }];
  await writeTinySystem(folder, { manifest: { packs, ...manifest } });
  if (packed) {
    const database = new ClassicLevel<string, object>(join(folder, "folk"), { valueEncoding: "json" });
    await database.batch(Object.entries(packed).map(([key, value]) => ({ type: "put", key, value })));
    await database.close();
  }
  const sandbox = await startSandbox({
    systemFolder: folder,
    clientFolder: folder,
    world: tinyWorld(),
    generation: 13,
  });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

const socketUrl = ({ url }: Sandbox, user: string) => `${url.replace("http", "ws")}socket?user=${user}`;

async function tab(sandbox: Sandbox, user: string) {
  // Like a browser, it hears one message at a time.
  const socket = new WebSocket(socketUrl(sandbox, user), { allowSynchronousEvents: false });
  const heard: Record<string, unknown>[] = [];
  const waiting = new Map<number, (frame: Record<string, unknown>) => void>();
  let seen = 0;
  socket.on("message", (bytes) => {
    const frame = JSON.parse(String(bytes));
    heard.push(frame);
    seen = frame.sequence ?? seen;
    waiting.get(frame.request)?.(frame);
  });
  await once(socket, "open");
  const send = (frame: object) => socket.send(JSON.stringify(frame));
  const ask = (frame: object) =>
    new Promise<Record<string, unknown>>((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      send({ ...frame, request: waiting.size, seen });
    });
  const write = (...writes: object[]) =>
    ask({ kind: "write", writes: writes.map((one) => ({ parent: "", options: {}, ...one })) });
  async function all(kind: string) {
    await ask({ kind: "ping" });
    return heard.filter((frame) => frame.kind === kind);
  }
  return { socket, send, write, all };
}

const update = (name: string, of: string, patch: object, parent = "") => ({
  action: "update",
  name,
  parent,
  data: [{ _id: id(of), ...patch }],
});
const create = (name: string, data: object, parent = "") => ({
  ...update(name, "new", data, parent),
  action: "create",
});
const setLevel = (level: number) => update("Actor", "hero", { system: { level } });

describe("a player's write", () => {
  const [fight, token] = [`Combat.${id("fight")}`, `Scene.${id("field")}.Token.${id("token1")}`];
  test.each([
    ["her own actor", "written", setLevel(1)],
    ["her actor's item", "written", update("Item", "axe", { name: "Pick" }, `Actor.${id("hero")}`)],
    ["her actor's ownership", "refused", update("Actor", "hero", { ownership: { default: 3 } })],
    ["another actor", "refused", update("Actor", "orc", { name: "Elf" })],
    ["another actor's effects", "refused", create("ActiveEffect", {}, `Actor.${id("orc")}`)],
    ["an unlinked token's actor", "refused", update("Actor", "orc", { name: "Elf" }, token)],
    ["a new actor", "refused", create("Actor", { ownership: { default: 3 } })],
    ["a new message", "written", create("ChatMessage", { author: id("ana") })],
    ["a message in another's name", "refused", create("ChatMessage", { author: id("gm") })],
    ["another's message", "refused", update("ChatMessage", "hello", { content: "Bye" })],
    ["a combat's turn", "written", update("Combat", "fight", { round: 1, turn: 0 })],
    ["a combat's flags", "refused", update("Combat", "fight", { flags: { tiny: { segment: 1 } } })],
    ["her combatant's initiative", "written", update("Combatant", "row", { initiative: 3 }, fight)],
    ["her own role", "refused", update("User", "ana", { role: 4 })],
    ["a world setting", "refused", { action: "set", name: "Setting", key: "tiny.grit", value: 2 }],
  ])("to %s is %s", async (_what, outcome, write) => {
    const sandbox = await start();
    expect((await (await tab(sandbox, "Ana")).write(write)).kind).toBe(outcome);
    expect(JSON.stringify(sandbox.exportWorld()) === JSON.stringify(tinyWorld())).toBe(outcome === "refused");
  });
});

test("a batch is all or nothing", async () => {
  const sandbox = await start();
  const gm = await tab(sandbox, "GM");
  const answer = await gm.write({ ...setLevel(1), action: "delete" }, setLevel(2));
  expect(answer.kind).toBe("refused");
  expect(sandbox.exportWorld()).toEqual(tinyWorld());
});

test("message content and declared HTML fields are sanitized, and other strings are not", async () => {
  const sandbox = await start();
  const gm = await tab(sandbox, "GM");
  const html = `<button data-action="a" onclick="x()">Go</button><svg></svg><script>x()</script>`;
  await gm.write(update("ChatMessage", "hello", { content: html }));
  await gm.write(update("Actor", "hero", { system: { story: html, motto: html } }));
  const { messages, actors } = sandbox.exportWorld();
  expect(messages?.[0].content).toBe(`<button data-action="a">Go</button>`);
  expect(actors?.[0].system).toEqual({ story: `<button data-action="a">Go</button>`, motto: html });
});

describe("a socket message", () => {
  async function deliveries(manifest: object, extra = {}) {
    const sandbox = await start(manifest);
    const tabs = await Promise.all(["Ana", "GM", "GM", "Ben"].map((user) => tab(sandbox, user)));
    tabs[0].send({ kind: "emit", event: "system.tiny", data: 1, userId: id("gm"), ...extra });
    const senders = [];
    for (const one of tabs) senders.push((await one.all("emitted")).map(({ userId }) => userId));
    return senders;
  }
  const ana = [id("ana")];

  test("reaches every other tab with its true sender", async () =>
    expect(await deliveries({})).toEqual([[], ana, ana, ana]));
  test("can be narrowed to recipients", async () =>
    expect(await deliveries({}, { recipients: [id("ben")] })).toEqual([[], [], [], ana]));
  test("needs socket: true", async () =>
    expect(await deliveries({ socket: false })).toEqual([[], [], [], []]));
});

test("a user is active until the last tab closes", async () => {
  const sandbox = await start();
  const [first, second] = [await tab(sandbox, "GM"), await tab(sandbox, "GM")];
  const before = sandbox.hub.traffic;
  first.socket.close();
  await expect.poll(() => sandbox.hub.traffic).toBeGreaterThan(before);
  expect(sandbox.hub.active).toEqual([id("gm")]);
  second.socket.close();
  await expect.poll(() => sandbox.hub.active).toEqual([]);
});

test.each([0, 50])("at %i ms a write, the longest chain counts only writes that wait", async (writeDelay) => {
  const sandbox = await start();
  const { writes, faults } = sandbox.hub;
  const gm = await tab(sandbox, "GM");
  faults.writeDelay = writeDelay;
  for (const level of [1, 2, 3]) await gm.write(setLevel(level));
  expect([writes.count, writes.longestChain]).toEqual([3, 3]);
  writes.reset();
  await Promise.all(
    Array.from({ length: 200 }, () => gm.write(setLevel(1)).then(() => gm.write(setLevel(2)))),
  );
  expect([writes.count, writes.longestChain]).toEqual([400, 2]);
});

test("jitter mixes tabs, but keeps each tab's order", async () => {
  const sandbox = await start();
  const tabs = [await tab(sandbox, "GM"), await tab(sandbox, "Ana")];
  sandbox.hub.faults.jitter = 30;
  const levels = Array.from({ length: 20 }, (_, level) => level);
  await Promise.all(tabs.flatMap((one) => levels.map((level) => one.write(setLevel(level)))));
  for (const user of ["gm", "ana"]) {
    const own = sandbox.hub.writes.entries.filter(({ userId }) => userId === id(user));
    expect(own).toMatchObject(levels.map((level) => ({ writes: [setLevel(level)] })));
  }
});

test("a write is refused by a predicate, and frames are recorded", async () => {
  const sandbox = await start();
  const gm = await tab(sandbox, "GM");
  await gm.all("welcome");
  sandbox.hub.record = true;
  sandbox.hub.faults.refuse = ({ name }) => name === "Actor";
  const answer = await gm.write(setLevel(1));
  expect(answer.kind).toBe("refused");
  expect(sandbox.hub.frames).toEqual([{ tab: 1, userId: id("gm"), text: JSON.stringify(answer) }]);
});

describe("files", () => {
  test("are served only under the system's id and in their exact case", async () => {
    const { url } = await start();
    const paths = ["tiny/tiny.mjs", "tiny/Tiny.mjs", "Tiny/tiny.mjs", "tiny/tiny"];
    const answers = await Promise.all(paths.map((path) => fetch(`${url}systems/${path}`)));
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404]);
  });

  test("that the manifest names must exist", () =>
    expect(start({ esmodules: ["Tiny.mjs"] })).rejects.toThrow(/names "Tiny.mjs"/));

  test("and the socket are refused to another host or origin", async () => {
    const sandbox = await start();
    const [response] = await once(
      get(`${sandbox.url}system.json`, { headers: { host: "other.test" } }),
      "response",
    );
    expect(response.resume().statusCode).toBe(403);
    const socket = new WebSocket(socketUrl(sandbox, "GM"), { origin: "http://other.test" });
    await expect(once(socket, "open")).rejects.toThrow(/403/);
  });
});

describe("a pack", () => {
  const [elf, bow] = [id("elf"), id("bow")];

  test("is read with its embedded documents", async () => {
    const { url } = await start(
      {},
      {
        [`!actors!${elf}`]: { _id: elf, items: [bow] },
        [`!actors.items!${elf}.${bow}`]: { _id: bow, name: "Bow" },
      },
    );
    expect(await (await fetch(`${url}packs/folk`)).json()).toMatchObject([
      { _id: elf, items: [{ name: "Bow" }] },
    ]);
  });

  test.each([
    [/is empty/, {}],
    [/bad id/, { "!actors!elf": { _id: "elf" } }],
    [/newer core/, { [`!actors!${elf}`]: { _id: elf, _stats: { coreVersion: "14.360" } } }],
  ])("is refused: %s", (reason, packed) => expect(start({}, packed)).rejects.toThrow(reason));
});
