import { cp, rm } from "node:fs/promises";
import { build } from "vite";
import { writeIconCredit, writeIcons } from "./icons.ts";
import { writePacks } from "./packs.ts";

/** Writes `dist/`, the folder that Foundry loads. */
export default async function buildSystem(): Promise<void> {
  await rm("dist", { recursive: true, force: true });
  await buildCode();
  await writePacks("dist");
}

/** All but the compendia, which a running Foundry holds open. */
export async function buildCode(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      sourcemap: true,
      emptyOutDir: false,
      lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "system.mjs", cssFileName: "system" },
      license: { fileName: "THIRD-PARTY.md" },
      rolldownOptions: {
        output: {
          // Foundry finds sheets and rolls by class name.
          keepNames: true,
          minify: true,
          // Hashed, so that a cached chunk never meets a newer entry.
          chunkFileNames: "chunks/[name]-[hash].mjs",
          // All that start-up needs comes in one request.
          codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }] },
        },
      },
    },
  });
  await Promise.all([
    ...["system.json", "lang", "templates", "LICENSE"].map((path) =>
      cp(path, `dist/${path}`, { recursive: true }),
    ),
    writeIcons("dist/icons").then(() => writeIconCredit("dist/icons")),
  ]);
}
