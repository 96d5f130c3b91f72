import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Entry, Text } from "../../packs/entry.ts";
import { PACKS } from "../../packs/index.ts";
import { asData } from "../../sandbox/shared/objects.ts";
import { systemPath } from "../../src/platform/system.ts";
import manifest from "../../system.json";
import { writeIcons } from "./icons.ts";

type Say = (text: Text) => string;

// Foundry migrates a document from an older core or from none, and refuses one from a newer.
const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: manifest.id,
  systemVersion: manifest.version,
};
const SHOWN = { ownerHover: 20, owner: 40 };

/** Compiles `packs/` into an English and a Spanish set of compendia. The language files must be built first. */
export async function writePacks(dist: string): Promise<void> {
  const sources = await mkdtemp(join(tmpdir(), "body-stun-packs-"));
  try {
    await Promise.all(["en", "es"].map((lang) => writeLanguage(dist, lang, sources)));
  } finally {
    await rm(sources, { recursive: true, force: true });
  }
  const entries = Object.values(PACKS).flatMap((pack) => Object.values(pack.entries));
  await writeIcons(
    `${dist}/icons`,
    entries.map(({ icon }) => icon),
  );
}

async function writeLanguage(dist: string, lang: string, sources: string): Promise<void> {
  const strings: unknown = JSON.parse(await readFile(`${dist}/lang/${lang}.json`, "utf8"));
  const say: Say = (text) => {
    const words =
      typeof text === "string"
        ? text.split(".").reduce((node, key) => asData(node)[key], strings)
        : text[lang === "en" ? 0 : 1];
    if (typeof words !== "string") throw new Error(`A pack uses ${String(text)}, which ${lang}.json lacks.`);
    return words;
  };
  for (const [base, { collection, entries }] of Object.entries(PACKS)) {
    const name = `${base}-${lang}`;
    await mkdir(join(sources, name));
    await Promise.all(
      Object.entries(entries).map(([key, entry]) => {
        const source = toSource(entry, `!${collection}!`, `${name}.${key}`, say);
        return writeFile(join(sources, name, `${key}.json`), JSON.stringify(source));
      }),
    );
    await compilePack(join(sources, name), `${dist}/packs/${name}`);
  }
}

/** `path` names the entry for good, so that its id is the same in every build. */
function toSource(entry: Entry, keyPrefix: string, path: string, say: Say): object {
  const _id = createHash("sha256").update(path).digest("hex").slice(0, 16);
  const [name, img] = [say(entry.name), systemPath(`icons/${entry.icon}.svg`)];
  const source = {
    _id,
    _key: keyPrefix + _id,
    name,
    type: entry.type,
    img,
    system: entry.system(say),
    _stats: STATS,
  };
  if (keyPrefix !== "!actors!") return source;

  const [bar1, bar2] = entry.type === "vehicle" ? ["structure", null] : ["body", "stun"];
  return {
    ...source,
    items: Object.entries(entry.items ?? {}).map(([key, item]) =>
      toSource(item, `!actors.items!${_id}.`, `${path}.${key}`, say),
    ),
    prototypeToken: {
      name,
      texture: { src: img },
      displayName: SHOWN.ownerHover,
      displayBars: SHOWN.owner,
      bar1: { attribute: bar1 },
      bar2: { attribute: bar2 },
    },
  };
}
