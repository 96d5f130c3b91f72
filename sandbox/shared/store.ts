import { childrenOf, COLLECTIONS, type DocumentName, stepsOf } from "./documents.ts";
import { asData, asList, deepClone, refill } from "./objects.ts";
import { patched } from "./patch.ts";
import type { Write } from "./protocol.ts";
import type { Data, Stored, World } from "./world.ts";

/** Stored data that can be written to. For an unlinked token's actor it is the delta, and `base` the world's actor. */
export interface Holder {
  name: DocumentName | "World";
  data: object;
  base?: Data;
}

export function listed(parent: object, name: DocumentName): Stored[] {
  return asList(Reflect.get(parent, COLLECTIONS[name])) as Stored[];
}

const byId = (list: Stored[], id: unknown): Stored | undefined => list.find(({ _id }) => _id === id);

/** A delta's documents stand in for the base's whole, and its tombstones hide them. */
function overlay(base: Data, delta: object, name: DocumentName): Stored[] {
  const all = new Map([...listed(base, name), ...listed(delta, name)].map((child) => [child._id, child]));
  return [...all.values()].filter((child) => !child._tombstone);
}

/** An unlinked token's actor. Objects merge, so a key that the base has cannot be deleted on a token. */
export function applyDelta(base: Stored, delta: Data): Stored {
  const set = Object.fromEntries(Object.entries(delta).filter(([, value]) => value !== null));
  const [items, effects] = [overlay(base, delta, "Item"), overlay(base, delta, "ActiveEffect")];
  return { ...patched(base, set), _id: base._id, items, effects };
}

export function actorOf(world: World, token: Data): Stored | undefined {
  const base = byId(listed(world, "Actor"), token.actorId);
  return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
}

/** The stored document at a UUID, to read. */
export function find(world: World, uuid: string): Stored | undefined {
  let found: Stored | undefined;
  let parent: Holder["name"] = "World";
  for (const [name, id] of stepsOf(uuid) ?? []) {
    if (found && parent === "Token" && name === "Actor")
      found = found.actorLink ? undefined : actorOf(world, found);
    else found = childrenOf(parent).includes(name) ? byId(listed(found ?? world, name), id) : undefined;
    if (found?._id !== id) return undefined;
    parent = name;
  }
  return found;
}

function insert({ data }: Holder, name: DocumentName, child: Stored): void {
  const others = listed(data, name).filter(({ _id }) => _id !== child._id);
  Reflect.set(data, COLLECTIONS[name], [...others, child]);
}

function remove(holder: Holder, name: DocumentName, id: string): void {
  const others = listed(holder.data, name).filter(({ _id }) => _id !== id);
  if (holder.base && byId(listed(holder.base, name), id)) others.push({ _id: id, _tombstone: true });
  Reflect.set(holder.data, COLLECTIONS[name], others);
}

function descend(holder: Holder, name: DocumentName, id: string, world?: World): Holder {
  if (holder.name === "Token") {
    const token = asData(holder.data);
    const delta = asData(token.delta);
    token.delta = delta;
    return { name, data: delta, base: byId(world?.actors ?? [], id) };
  }
  const own = byId(listed(holder.data, name), id);
  if (own) return { name, data: own };
  const adopted = deepClone(byId(listed(holder.base ?? {}, name), id));
  if (!adopted) throw new Error(`${name} ${id} does not exist.`);
  insert(holder, name, adopted);
  return { name, data: adopted };
}

/** Lists of embedded documents are the exception among arrays: they merge by id. */
export function patchDocument(holder: Holder, patch: Data): void {
  const own = { ...patch };
  for (const name of childrenOf(holder.name)) {
    const key = COLLECTIONS[name];
    const present = overlay(holder.base ?? {}, holder.data, name);
    if (`==${key}` in patch) for (const { _id } of present) remove(holder, name, _id);
    for (const child of asList(patch[`==${key}`]) as Stored[]) insert(holder, name, child);
    for (const child of listed(patch, name)) {
      if (byId(present, child._id)) patchDocument(descend(holder, name, child._id), child);
      else insert(holder, name, child);
    }
    for (const handled of [key, `==${key}`]) Reflect.deleteProperty(own, handled);
  }
  refill(asData(holder.data), patched(asData(holder.data), own));
}

/** The server and every tab keep their copy of the world with this one function. */
export function applyWrite(world: World, write: Write): void {
  if (write.action === "set") {
    world.settings = { ...world.settings, [write.key]: write.value };
    return;
  }
  let parent: Holder = { name: "World", data: world };
  for (const [name, id] of stepsOf(write.parent) ?? []) parent = descend(parent, name, id, world);
  for (const data of deepClone(write.data)) {
    if (write.action === "create") insert(parent, write.name, data);
    else if (write.action === "delete") remove(parent, write.name, data._id);
    else patchDocument(descend(parent, write.name, data._id, world), data);
  }
}
