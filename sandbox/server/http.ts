import type { IncomingMessage, RequestListener } from "node:http";
import { unescape } from "node:querystring";
import sirv from "sirv";
import type { Stored } from "../shared/world.ts";
import { hasExactly } from "./system.ts";

/** Other sites open in the same browser can reach loopback too, under their own Host or Origin. */
export function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort ?? ""}`);
  return host !== undefined && hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
}

interface Site {
  systemId: string;
  systemFolder: string;
  clientFolder: string;
  packs: Map<string, Stored[]>;
}

export function serve({ systemId, systemFolder, clientFolder, packs }: Site): RequestListener {
  const client = sirv(clientFolder, { dev: true });
  const system = sirv(systemFolder, { dev: true, extensions: [] });
  const prefix = `/systems/${systemId}/`;
  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const pack = path.startsWith("/packs/") && packs.get(path.slice("/packs/".length));
    if (!isLocal(request)) response.writeHead(403).end();
    else if (pack) response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(pack));
    else if (!path.startsWith(prefix)) client(request, response);
    else if (!hasExactly(systemFolder, unescape(path.slice(prefix.length)))) response.writeHead(404).end();
    else system(Object.assign(request, { url: path.slice(prefix.length - 1) }), response);
  };
}
