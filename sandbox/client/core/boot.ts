import { COLLECTIONS, CORE_VERSIONS, type DocumentName } from "../../shared/documents.ts";
import { mapValues } from "../../shared/objects.ts";
import type { Manifest } from "../../shared/protocol.ts";
import type { Generation } from "../../shared/world.ts";
import { Collection } from "./collection.ts";
import { CONFIG } from "./config.ts";
import { join, ping, startDelivery, welcome } from "./connection.ts";
import { deliver } from "./delivery.ts";
import { forcedFaces } from "./dice/terms.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { modeKey, modeLabels } from "./documents/message-modes.ts";
import { buildWorld } from "./documents/world-collections.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n, loadLanguages, localizeDataModel } from "./i18n.ts";
import { closeKeybindings, keybindings } from "./keybindings.ts";
import { keyboard } from "./keyboard.ts";
import { settings } from "./settings.ts";
import { socket } from "./socket.ts";
import { time } from "./time.ts";
import { finished } from "./work.ts";

export interface Session {
  manifest: Manifest;
  generation: Generation;
  userId: string;
  lang: string;
  theme: "light" | "dark";
  canvas: boolean;
  hint?: string;
  users: { id: string; name: string; role: number }[];
}

const CORE_TYPES: Partial<Record<DocumentName, string[]>> = {
  Actor: [],
  Item: [],
  Macro: ["script", "chat"],
  JournalEntryPage: ["text"],
};

/** Joins as the user in the address: `?user=<id or name>&lang=es&theme=light&canvas=off`. */
export async function connect(): Promise<Session> {
  const query = new URLSearchParams(location.search);
  const { manifest, generation, userId, world } = await join(query.get("user"));
  const lang = (i18n.lang = query.get("lang") ?? "en");
  return {
    manifest,
    generation,
    userId,
    lang,
    theme: query.get("theme") === "light" ? "light" : "dark",
    canvas: query.get("canvas") !== "off",
    hint: world.hint?.[lang] ?? world.hint?.en,
    users: world.users.map(({ _id, name, role }) => ({ id: _id, name, role })),
  };
}

function provideForInit(): void {
  const { manifest, generation, userId } = welcome;
  const version = CORE_VERSIONS[generation];
  Object.assign(game, { userId, version, settings, keybindings, socket, i18n, system: { ...manifest } });
  game.release = { generation, version, build: Number(version.split(".")[1]) };
  game.world = { id: "sandbox", title: "Sandbox" };
  game.modules = new Collection();
  game.documentTypes = mapValues(COLLECTIONS, (_key, name) => [
    ...(CORE_TYPES[name as DocumentName] ?? ["base"]),
    ...Object.keys(manifest.documentTypes?.[name] ?? {}),
  ]);
  settings.register("core", modeKey(), { type: String, default: Object.keys(modeLabels())[0] });
}

function localizeTypes(): void {
  for (const name of Object.keys(COLLECTIONS) as DocumentName[]) {
    const { typeLabels, dataModels } = CONFIG[name];
    for (const type of Object.keys(welcome.manifest.documentTypes?.[name] ?? {}))
      typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(dataModels)) localizeDataModel(model);
  }
}

/** Everything from the system's import to the `setup` hook, in Foundry's order. */
export async function loadSystem(coreTranslations: object = {}): Promise<void> {
  const { id, esmodules = [], packs = [] } = welcome.manifest;
  for (const path of esmodules) await import(/* @vite-ignore */ `${location.origin}/systems/${id}/${path}`);
  provideForInit();
  Hooks.callAll("init");
  closeKeybindings();
  await loadLanguages(coreTranslations);
  localizeTypes();
  Hooks.callAll("i18nInit");
  Object.assign(game, { time, keyboard });
  game.packs = new Collection(
    packs.map((pack) => [`${id}.${pack.name}`, new CompendiumCollection(pack)] as const),
  );
  buildWorld();
  Hooks.callAll("setup");
}

/** Resolves once this tab has no work left and has heard all that the server had for it. */
async function settle(): Promise<void> {
  await finished();
  // A connection that drops under the ping is dialed again.
  await ping().catch(ping);
  await finished();
}

export function announceReady(): void {
  game.ready = true;
  startDelivery(deliver);
  Hooks.callAll("ready");
  Object.assign(globalThis, { sandbox: { ready: true, settle, forcedFaces } });
}
