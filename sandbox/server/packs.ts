import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { childrenOf, COLLECTIONS, CORE_VERSIONS, type DocumentName } from "../shared/documents.ts";
import { asData, asList, isId, isNewerVersion } from "../shared/objects.ts";
import type { PackEntry } from "../shared/protocol.ts";
import type { Generation, Stored } from "../shared/world.ts";

/** Opening a database writes to it and locks it, so a copy is read. */
async function readEntries(folder: string): Promise<Map<string, Stored>> {
  const copy = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel<string, Stored>(copy, {
      valueEncoding: "json",
      createIfMissing: false,
    });
    const entries = await database.iterator().all();
    await database.close();
    return new Map(entries);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

export async function readPack(
  systemFolder: string,
  pack: PackEntry,
  generation: Generation,
): Promise<Stored[]> {
  const fault = (what: string): Error => new Error(`The pack "${pack.name}" ${what}.`);
  if (pack.name.includes(".")) throw fault("has a dot in its name");
  if (["Actor", "Item"].includes(pack.type) && !pack.system) throw fault("does not name its system");
  const entries = await readEntries(join(systemFolder, pack.path));

  function assemble(name: DocumentName, level: string, ids: string): Stored {
    const stored = entries.get(`!${level}!${ids}`);
    if (!stored || !isId(stored._id) || !ids.endsWith(stored._id))
      throw fault(`has a bad id at !${level}!${ids}`);
    const { coreVersion } = asData(stored._stats);
    if (typeof coreVersion === "string" && isNewerVersion(coreVersion, CORE_VERSIONS[generation]))
      throw fault(`holds ${ids} from the newer core ${coreVersion}`);
    for (const child of childrenOf(name)) {
      const key = COLLECTIONS[child];
      stored[key] = asList(stored[key]).map((id) =>
        assemble(child, `${level}.${key}`, `${ids}.${String(id)}`),
      );
    }
    return stored;
  }

  const level = COLLECTIONS[pack.type];
  const keys = [...entries.keys()].filter((key) => key.startsWith(`!${level}!`));
  if (keys.length === 0) throw fault("is empty: do its sources have a _key?");
  return keys.map((key) => assemble(pack.type, level, key.slice(level.length + 2)));
}

export const indexOf = (documents: Stored[]): Stored[] =>
  documents.map(({ _id, name, type, img, sort, folder }) => ({ _id, name, type, img, sort, folder }));
