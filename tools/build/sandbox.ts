import { cp } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "vite";

/** Writes `lib/sandbox/`, the page that the sandbox's server hands out. */
export default async function buildSandbox(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    root: "sandbox/client",
    // The package's main entry needs Node.
    resolve: { alias: { handlebars: "handlebars/dist/cjs/handlebars.js" } },
    build: {
      target: "es2023",
      outDir: resolve("lib/sandbox"),
      emptyOutDir: true,
      license: { fileName: "THIRD-PARTY.md" },
      assetsDir: "sandbox-assets",
      // Hooks are named after classes, and readable stack traces matter more than size on loopback.
      minify: false,
      cssMinify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  // Vite lists the licenses of scripts only.
  await cp("node_modules/@fortawesome/fontawesome-free/LICENSE.txt", "lib/sandbox/FONT-AWESOME.txt");
}
