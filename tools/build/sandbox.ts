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
      assetsDir: "sandbox-assets",
      // Hooks are named after classes, and readable stack traces matter more than size on loopback.
      minify: false,
      cssMinify: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
