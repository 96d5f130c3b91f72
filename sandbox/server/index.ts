import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { mapValues } from "../shared/objects.ts";
import type { Generation, Stored, World } from "../shared/world.ts";
import { Database } from "./database.ts";
import { isLocal, serve } from "./http.ts";
import { Hub } from "./hub.ts";
import { indexOf, readPack } from "./packs.ts";
import { readManifest } from "./system.ts";

export interface SandboxOptions {
  /** Holds `system.json`. */
  systemFolder: string;
  /** The built page. */
  clientFolder: string;
  /** Copied, never changed. */
  world: World;
  generation?: Generation;
  /** Any free port if absent. */
  port?: number;
}

export interface Sandbox {
  url: string;
  /** The write log, the faults and the frames sent. */
  hub: Hub;
  /** The world as it is now, which another sandbox can start from. */
  exportWorld(): World;
  close(): Promise<void>;
}

const asJson = (world: World): World => JSON.parse(JSON.stringify(world)) as World;

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { systemFolder, clientFolder, world, generation = 14, port = 0 } = options;
  const manifest = await readManifest(systemFolder);
  const packs = new Map<string, Stored[]>();
  for (const pack of manifest.packs ?? [])
    packs.set(pack.name, await readPack(systemFolder, pack, generation));

  const database = new Database(asJson(world), manifest, generation);
  const hub = new Hub(database, mapValues(Object.fromEntries(packs), indexOf));
  const server = createServer(serve({ database, systemFolder, clientFolder, packs }));
  const sockets = new WebSocketServer({ noServer: true, path: "/socket" });
  server.on("upgrade", (request, stream, head) => {
    if (!isLocal(request)) stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else
      sockets.handleUpgrade(request, stream, head, (socket) => {
        const query = new URLSearchParams(request.url?.split("?")[1]);
        hub.join(socket, query.get("user"), query.has("again"));
      });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    hub,
    exportWorld: () => asJson(database.world),
    async close() {
      hub.close();
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
