import type { IncomingMessage, RequestListener } from "node:http";
import { unescape } from "node:querystring";
import sirv from "sirv";
import type { Stored } from "../shared/world.ts";
import type { Database } from "./database.ts";
import { hasExactly } from "./system.ts";
import { serveUploads } from "./uploads.ts";

/** Other sites open in the same browser can reach loopback too, under their own Host or Origin. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort ?? ""}`);
  return host !== undefined && hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

interface Site {
  database: Database;
  systemFolder: string;
  clientFolder: string;
  packs: Map<string, Stored[]>;
}

export function serve({ database, systemFolder, clientFolder, packs }: Site): RequestListener {
  const client = sirv(clientFolder, { dev: true });
  const system = sirv(systemFolder, { dev: true, extensions: [] });
  const prefix = `/systems/${database.manifest.id}/`;
  const uploads = serveUploads(database);
  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const pack = path.startsWith("/packs/") && packs.get(path.slice("/packs/".length));
    if (!isLocal(request)) response.writeHead(403).end();
    else if (pack) response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(pack));
    else if (path.startsWith("/worlds/")) uploads(request, response);
    else if (!path.startsWith(prefix)) client(request, response);
    else if (!hasExactly(systemFolder, unescape(path.slice(prefix.length)))) response.writeHead(404).end();
    else system(Object.assign(request, { url: path.slice(prefix.length - 1) }), response);
  };
}
