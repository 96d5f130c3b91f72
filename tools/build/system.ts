import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build, mergeConfig } from "vite";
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
    ...["templates", "LICENSE"].map((path) => cp(path, `dist/${path}`, { recursive: true })),
    writeIcons("dist/icons").then(() => writeIconCredit("dist/icons")),
  ]);
  await mkdir("dist/lang", { recursive: true });
  for (const lang of ["en", "es"]) await merge(`lang/${lang}.json`, "lang/parts", `.${lang}.json`);
  await merge("system.json", "lang/parts", ".system.json");
}

async function merge(base: string, folder: string, ending: string): Promise<void> {
  const parts = (await readdir(folder)).filter((name) => name.endsWith(ending));
  let merged = {};
  for (const file of [base, ...parts.map((name) => `${folder}/${name}`)])
    merged = mergeConfig(merged, JSON.parse(await readFile(file, "utf8")) as object);
  await writeFile(`dist/${base}`, JSON.stringify(merged));
}
