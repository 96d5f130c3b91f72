// `npm run watch` rebuilds into the sandbox, and `npm run watch -- DATA_FOLDER` into Foundry.
import { symlink } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { createServer } from "vite";
import { findSystemsFolder } from "./bin/data-folder.ts";
import { replaceSystem } from "./bin/install.ts";
import { serve } from "./bin/serve.ts";
import { buildCode } from "./build/system.ts";

const WATCHED = /^(src|styles|templates|lang)[\\/]/;

async function link(dataFolder: string): Promise<string> {
  // On Windows a junction, unlike other links, needs no special rights.
  const folder = await replaceSystem(findSystemsFolder(dataFolder), (fresh) =>
    symlink(resolve("dist"), fresh, "junction"),
  );
  return `${folder} now links to dist/. Restart Foundry once.`;
}

let building = Promise.resolve();
let queued = false;

/** One build at a time, and one more for all that changed meanwhile. A failed build does not end the watch. */
function rebuild(): void {
  if (queued) return;
  queued = true;
  building = building
    .then(async () => {
      queued = false;
      await buildCode();
      console.log("Rebuilt. Reload the page.");
    })
    .catch(console.error);
}

const [dataFolder] = process.argv.slice(2);
const greeting = await (dataFolder === undefined ? serve(".") : link(dataFolder));
// Only Vite's file watcher is wanted, so its server listens on no port.
const { watcher } = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false },
  optimizeDeps: { noDiscovery: true },
});
watcher.on("all", (_event, path) => {
  if (WATCHED.test(relative(".", path))) rebuild();
});
console.log(greeting);
