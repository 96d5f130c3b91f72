import { execFile } from "node:child_process";
import { chmod, rm } from "node:fs/promises";
import { promisify } from "node:util";
import { build } from "vite";
import { dependencies } from "../../package.json";

const LICENSES = { fileName: "THIRD-PARTY.md" };

/** Writes what the npm package adds to `dist/` and the sandbox's page: its command, and `body-stun/rules`. */
export default async function buildPackage(): Promise<void> {
  await Promise.all([buildCommand(), buildRules(), buildTypes()]);
}

async function buildCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    ssr: { noExternal: true, external: Object.keys(dependencies) },
    build: { ssr: "tools/bin/body-stun.ts", target: "node20", outDir: "lib/bin", license: LICENSES },
  });
  await chmod("lib/bin/body-stun.js", 0o755);
}

async function buildRules(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      outDir: "lib",
      emptyOutDir: false,
      minify: false,
      license: LICENSES,
      lib: { entry: "src/library.ts", formats: ["es"], fileName: () => "rules.js" },
    },
  });
}

async function buildTypes(): Promise<void> {
  await rm("lib/types", { recursive: true, force: true });
  await promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "-p",
    "tsconfig.library.json",
  ]);
}
