import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function samplesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /\.hd[cp]$/i.test(name))
    .sort();
}

/** Node has no FileReader, so the byte order mark picks the decoder, as it does in a browser. */
export function readSample(folder: string, name: string): string {
  const bytes = readFileSync(join(folder, name));
  const encoding = { feff: "utf-16be", fffe: "utf-16le" }[bytes.toString("hex", 0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}
