import type { DocumentName } from "../../shared/documents.ts";
import type { Manifest } from "../../shared/protocol.ts";
import type { Generation } from "../../shared/world.ts";
import type { Collection } from "./collection.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { DocumentCollection } from "./documents/document-collection.ts";
import type { Folder } from "./documents/folder.ts";
import type { Item } from "./documents/item.ts";
import type { JournalEntry } from "./documents/journal.ts";
import type { Macro } from "./documents/macro.ts";
import type { User } from "./documents/user.ts";
import type { Combats, Scenes, Users } from "./documents/world-collections.ts";
import type { i18n } from "./i18n.ts";
import type { keybindings } from "./keybindings.ts";
import type { keyboard } from "./keyboard.ts";
import type { settings } from "./settings.ts";
import type { socket } from "./socket.ts";
import { strict } from "./strict.ts";
import type { time } from "./time.ts";

export interface Game {
  ready: boolean;
  // From `init`:
  userId: string;
  version: string;
  release: { generation: Generation; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string };
  modules: Collection<never>;
  documentTypes: Record<DocumentName, string[]>;
  settings: typeof settings;
  keybindings: typeof keybindings;
  socket: typeof socket;
  i18n: typeof i18n;
  // From the building of documents, just before `setup`:
  user: User;
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: Scenes;
  combats: Combats;
  readonly combat: Combat | null;
  messages: DocumentCollection<ChatMessage>;
  macros: DocumentCollection<Macro>;
  journal: DocumentCollection<JournalEntry>;
  folders: DocumentCollection<Folder>;
  packs: Collection<CompendiumCollection>;
  time: typeof time;
  keyboard: typeof keyboard;
}

/** Start-up adds each part at its time; until then, reading it throws. */
export const game = strict("game", { ready: false } as Game);
