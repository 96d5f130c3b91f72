/** The key under which a parent, or the world, lists documents of each kind. */
export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  Scene: "scenes",
  Token: "tokens",
  Combat: "combats",
  Combatant: "combatants",
  ChatMessage: "messages",
  Macro: "macros",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

const CHILDREN: Partial<Record<DocumentName | "World", DocumentName[]>> = {
  World: ["User", "Folder", "Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro", "JournalEntry"],
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

export const childrenOf = (name: DocumentName | "World"): DocumentName[] => CHILDREN[name] ?? [];

const isDocumentName = (name: unknown): name is DocumentName =>
  typeof name === "string" && Object.hasOwn(COLLECTIONS, name);

export type Step = [name: DocumentName, id: string];

/** `Scene.a.Token.b` as steps down from the world; null if the text is no such path. */
export function stepsOf(uuid: string): Step[] | null {
  const parts = uuid === "" ? [] : uuid.split(".");
  const steps: Step[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [name, id] = [parts[index], parts[index + 1]];
    if (!isDocumentName(name) || !id) return null;
    steps.push([name, id]);
  }
  return steps;
}

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** The lowest role that has each permission in a new world. */
export const PERMISSIONS = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
} as const;

export const CORE_VERSIONS = { 13: "13.351", 14: "14.369" } as const;
