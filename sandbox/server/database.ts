import { childrenOf, CORE_VERSIONS, OWNERSHIP, PERMISSIONS, stepsOf } from "../shared/documents.ts";
import { asData, isId } from "../shared/objects.ts";
import { mayWrite, uuidOf } from "../shared/permissions.ts";
import { type DocumentWrite, type Manifest, TIME_KEY, type Write } from "../shared/protocol.ts";
import { applyWrite, find } from "../shared/store.ts";
import type { Generation, StoredUser, World } from "../shared/world.ts";
import { sanitize } from "./sanitize.ts";

/** The one true copy of the world. Like Foundry's server, it never runs a system's models. */
export class Database {
  constructor(
    public world: World,
    readonly manifest: Manifest,
    readonly generation: Generation,
  ) {}

  /** Makes all the writes or, by throwing, none. Gives them as every tab must repeat them. */
  commit(user: StoredUser, writes: Write[]): Write[] {
    for (const write of writes) this.#check(user, write);
    const made = writes.flatMap((write) => (write.action === "set" ? write : this.#complete(user, write)));
    // Only in a batch can one write take away what the next one needs.
    const world = writes.length > 1 ? structuredClone(this.world) : this.world;
    for (const write of made) applyWrite(world, write);
    this.world = world;
    return made;
  }

  #check(user: StoredUser, write: Write): void {
    if (write.action === "set") {
      if (user.role >= PERMISSIONS.SETTINGS_MODIFY || write.key.startsWith(`${user._id}/`)) return;
      throw new Error(`User ${user.name} lacks permission to update Setting [${write.key}]`);
    }
    const { action, name, parent } = write;
    if (parent && !find(this.world, parent)) throw new Error(`${parent} does not exist.`);
    if (action !== "update" && !childrenOf(stepsOf(parent)?.at(-1)?.[0] ?? "World").includes(name))
      throw new Error(`${parent || "The world"} holds no ${name} documents.`);
    const ids = new Set<string>();
    for (const data of write.data) {
      const uuid = uuidOf(parent, name, data._id);
      if (!isId(data._id)) throw new Error(`${uuid} has an id that is not 16 letters and digits.`);
      const exists = find(this.world, uuid) !== undefined;
      if (action === "create" && (exists || ids.has(data._id))) throw new Error(`${uuid} already exists.`);
      if (action !== "create" && !exists) throw new Error(`${uuid} does not exist.`);
      if (!mayWrite(this.world, user, write, data))
        throw new Error(`User ${user.name} lacks permission to ${action} ${name} [${data._id}]`);
      ids.add(data._id);
    }
  }

  #complete(user: StoredUser, write: DocumentWrite): Write[] {
    if (write.action === "delete") return [write];
    const modified = { modifiedTime: Date.now(), lastModifiedBy: user._id };
    const created = {
      createdTime: modified.modifiedTime,
      coreVersion: CORE_VERSIONS[this.generation],
      systemId: this.manifest.id,
      systemVersion: this.manifest.version,
    };
    for (const data of write.data) {
      sanitize(this.manifest, write.name, data, find(this.world, uuidOf(write.parent, write.name, data._id)));
      const isNew = write.action === "create";
      if (isNew && data.ownership)
        data.ownership = { ...asData(data.ownership), [user._id]: OWNERSHIP.OWNER };
      if (write.name !== "Token")
        data._stats = { ...asData(data._stats), ...modified, ...(isNew && created) };
    }
    const { delta } = asData(write.options.worldTime);
    if (write.name !== "Combat" || typeof delta !== "number" || delta === 0) return [write];
    const value = Number(this.world.settings?.[TIME_KEY] ?? 0) + delta;
    return [write, { action: "set", name: "Setting", key: TIME_KEY, value, options: {} }];
  }
}
