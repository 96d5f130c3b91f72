import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { scratch } from "./scratch.ts";

const USE_RULES = `
import { phasesOf, resolveDamage } from "body-stun/rules";
const { body, stun } = resolveDamage(
  { kind: "killing", against: "physical", dice: "1d6+1", faces: [4], multiplier: 3 },
  { pd: 3, ed: 3, armor: [{ name: "Vest", rpd: 4, red: 4 }] },
  { ruleset: "gritty" },
);
console.log(body, stun, phasesOf(5).join());`;

const MISUSE_RULES = `
// @ts-expect-error A SPD is a number.
phasesOf("five");`;

/** Packs a copy without its scripts, since `prepare` would rebuild `dist/` under the other tests. */
function pack(): string {
  const copy = scratch({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const path of [".gitignore", "dist", "lib"]) cpSync(path, join(copy, path), { recursive: true });
  return join(copy, execSync("npm pack --silent", { cwd: copy, encoding: "utf8" }).trim());
}

test("the packed tarball installs in another folder, and works there", { timeout: 300_000 }, async () => {
  const cwd = scratch({
    "package.json": "{}",
    "vtt/Data/systems/": "",
    "use.mjs": USE_RULES,
    "typed.mts": USE_RULES + MISUSE_RULES,
  });
  const run = (command: string, env = {}) =>
    spawnSync(command, { cwd, shell: true, encoding: "utf8", env: { ...process.env, ...env } });
  expect(run(`npm install --prefer-offline --no-audit --no-fund "${pack()}"`)).toMatchObject({ status: 0 });

  expect(run("node use.mjs").stdout).toBe("1 8 3,5,8,10,12\n");
  const tsc = resolve("node_modules/typescript/bin/tsc");
  expect(run(`node "${tsc}" typed.mts --strict --noEmit --module nodenext --target es2022`)).toMatchObject({
    stdout: "",
    status: 0,
  });

  expect(run("npx --no body-stun install vtt")).toMatchObject({ status: 0 });
  const list = (folder: string) => readdirSync(folder, { recursive: true }).sort();
  expect(list(join(cwd, "vtt/Data/systems/body-stun"))).toEqual(list("dist"));

  const bin = join("node_modules/body-stun", manifest.bin["body-stun"]);
  const server = spawn(process.execPath, [bin], {
    cwd,
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void server.kill());
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, "data"))) ?? [];
  expect(await (await fetch(url)).text()).toContain("sandbox-assets");
  expect(await (await fetch(`${url}systems/body-stun/system.json`)).json()).toMatchObject({
    id: "body-stun",
  });

  const refusal = (PORT: string) => run(`node "${bin}"`, { PORT });
  expect(refusal(port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use.`),
  });
  expect(refusal("80a")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("PORT must be a number"),
  });
});
