import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { PERMISSIONS } from "../shared/documents.ts";
import type { Database } from "./database.ts";

const PICTURE = /^\/worlds\/.+\.(png|jpe?g|gif|webp|bmp|avif)$/i;

/** Pictures put under /worlds/, kept in memory. */
export function serveUploads(
  database: Database,
): (request: IncomingMessage, response: ServerResponse) => void {
  const files = new Map<string, Buffer>();
  return (request, response) => {
    const [path = "", query] = (request.url ?? "").split("?");
    const [format, file] = [PICTURE.exec(path)?.[1], files.get(path)];
    const user = database.world.users.find(({ _id }) => _id === new URLSearchParams(query).get("user"));
    if (request.method !== "PUT")
      response.writeHead(file ? 200 : 404, { "Content-Type": `image/${format ?? "png"}` }).end(file);
    else if (!format || !user || user.role < PERMISSIONS.FILES_UPLOAD) response.writeHead(403).end();
    else
      buffer(request).then(
        (bytes) => {
          files.set(path, bytes);
          response.end();
        },
        () => response.destroy(),
      );
  };
}
