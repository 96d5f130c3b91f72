import { existsSync } from "node:fs";

// `tsx tools/build.ts system` builds one target; with no name, all of them.
const TARGETS = ["system", "sandbox", "package"];
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : TARGETS) {
  const file = new URL(`./build/${name}.ts`, import.meta.url);
  if (!existsSync(file)) continue;
  const target = (await import(file.href)) as { default: () => Promise<void> };
  await target.default();
}
