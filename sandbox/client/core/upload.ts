import { welcome } from "./connection.ts";
import { track } from "./work.ts";

/** Takes pictures, into a folder under `worlds/`. */
export async function uploadFile(folder: string, file: File): Promise<{ status: "success"; path: string }> {
  const path = `${folder}/${encodeURIComponent(file.name)}`;
  const response = await track(fetch(`${path}?user=${welcome.userId}`, { method: "PUT", body: file }));
  if (!response.ok) throw new Error(`The server refused the upload of ${file.name}.`);
  return { status: "success", path };
}
