import { type DocumentName, OWNERSHIP, PERMISSIONS, ROLES } from "./documents.ts";
import { asData } from "./objects.ts";
import { readKey } from "./patch.ts";
import type { DocumentWrite } from "./protocol.ts";
import { actorOf, find, listed } from "./store.ts";
import type { Data, Stored, StoredUser, World } from "./world.ts";

export const uuidOf = (parent: string, name: DocumentName, id: unknown): string =>
  `${parent && `${parent}.`}${name}.${String(id)}`;

/** The level that an `ownership` field gives a user, which may be INHERIT. */
export function levelIn(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? OWNERSHIP.INHERIT);
}

function owns(world: World, userId: string, name: DocumentName, data: Data, parent: string): boolean {
  const ownsActor = (actor?: Data): boolean => levelIn(actor?.ownership, userId) === OWNERSHIP.OWNER;
  if (name === "User") return data._id === userId;
  if (name === "Token") return ownsActor(actorOf(world, data));
  if (name === "Combatant") {
    const token = find(world, `Scene.${String(data.sceneId)}.Token.${String(data.tokenId)}`);
    return ownsActor(token ? actorOf(world, token) : find(world, uuidOf("", "Actor", data.actorId)));
  }
  if (data.author === userId) return true;
  const level = levelIn(data.ownership, userId);
  const inherits =
    name === "JournalEntryPage" ? level === OWNERSHIP.INHERIT : name !== "Actor" && parent !== "";
  if (!inherits) return level === OWNERSHIP.OWNER;
  const steps = parent.split(".");
  const [above, parentName] = [steps.slice(0, -2).join("."), steps.at(-2) as DocumentName];
  return owns(world, userId, parentName, find(world, parent) ?? {}, above);
}

const CREATORS: Partial<Record<DocumentName, number>> = {
  Actor: PERMISSIONS.ACTOR_CREATE,
  Item: PERMISSIONS.ITEM_CREATE,
  JournalEntry: PERMISSIONS.JOURNAL_CREATE,
};

const PLAYER_KEYS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn", "combatants"],
  Combatant: ["initiative", "flags"],
  User: ["hotbar", "flags", "character", "color", "avatar"],
};

/** `data` is the whole document for a creation, and otherwise a patch with its `_id`. */
export function mayWrite(
  world: World,
  user: StoredUser,
  { action, name, parent }: Pick<DocumentWrite, "action" | "name" | "parent">,
  data: Stored,
): boolean {
  if (user.role >= ROLES.ASSISTANT) return true;
  if (action !== "update" && ["User", "Folder", "Scene", "Token", "Combat"].includes(name)) return false;
  if (action === "create") {
    const role = parent === "" ? CREATORS[name] : undefined;
    return role === undefined ? owns(world, user._id, name, data, parent) : user.role >= role;
  }
  const uuid = uuidOf(parent, name, data._id);
  const keys = Object.keys(data).flatMap((key) => (key === "_id" ? [] : readKey(key).name));
  if (keys.some((key) => ["ownership", "author"].includes(key) || PLAYER_KEYS[name]?.includes(key) === false))
    return false;
  if (name !== "Combat") return owns(world, user._id, name, find(world, uuid) ?? {}, parent);
  const step = { action, name: "Combatant", parent: uuid } as const;
  return (
    !("==combatants" in data) && listed(data, "Combatant").every((row) => mayWrite(world, user, step, row))
  );
}
