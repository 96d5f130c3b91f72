#!/usr/bin/env node
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { findSystemsFolder } from "./data-folder.ts";
import { install } from "./install.ts";
import { serve } from "./serve.ts";

const USAGE = `Usage:
  body-stun                        Try the system in a sandbox. PORT sets the port (default 30100).
  body-stun install [DATA_FOLDER]  Copy the system into Foundry VTT.
  body-stun --version`;

// The built command is two folders below the package, as this file is.
const root = fileURLToPath(new URL("../..", import.meta.url));

async function run([command, ...rest]: string[]): Promise<string> {
  if ([command, ...rest].some((word) => word === "--help" || word === "-h")) return USAGE;
  if (command === undefined) return await serve(root);
  if (command === "--version") return version;
  if (command !== "install") throw new Error(`Unknown command "${command}".\n${USAGE}`);
  if (rest.length > 1) throw new Error("Give one folder, in quotes if its path has spaces.");
  const folder = await install(join(root, "dist"), findSystemsFolder(rest[0]));
  return `Installed BODY & STUN ${version} in ${folder}\nRestart Foundry, then choose it as a world's game system.`;
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
