import { parseArgs } from "node:util";

// Each is loaded when it is needed, so that building one stays quick.
const TARGETS: Record<string, () => Promise<{ default: () => Promise<void> }>> = {
  system: () => import("./build/system.ts"),
  sandbox: () => import("./build/sandbox.ts"),
  package: () => import("./build/package.ts"),
  release: () => import("./build/release.ts"),
};

// `tsx tools/build.ts system` builds one target; with no name, all but the release.
const { positionals } = parseArgs({ allowPositionals: true });
for (const name of positionals.length > 0 ? positionals : ["system", "sandbox", "package"]) {
  const load = TARGETS[name];
  if (!load) throw new Error(`Unknown target "${name}". The targets are ${Object.keys(TARGETS).join(", ")}.`);
  await (await load()).default();
}
