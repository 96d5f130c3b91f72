import type { DocumentName } from "../../../shared/documents.ts";
import { randomID } from "../../../shared/objects.ts";
import { uuidOf } from "../../../shared/permissions.ts";
import type { DocumentWrite } from "../../../shared/protocol.ts";
import type { Data, Stored } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { sendWrites } from "../connection.ts";
import { plain } from "../data/object-fields.ts";
import { toPatch } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { shell } from "../shell.ts";
import { unimplemented } from "../strict.ts";
import { expandObject, isEmpty } from "../utils.ts";
import { reportError, track } from "../work.ts";
import type { ClientDocument } from "./document.ts";
import { fromWorld } from "./uuid.ts";
import { worldCollections } from "./world-collections.ts";

/** Whatever else it holds reaches every client as the options of the change. */
export interface Operation extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  noHook?: boolean;
}

export interface Request extends Operation {
  action: DocumentWrite["action"];
  documentName: DocumentName;
  data?: object[];
  updates?: object[];
  ids?: string[];
}

/** Invalid data is reported and skipped; the call itself does not reject. */
function ifValid<T>(make: () => T): T | undefined {
  try {
    return make();
  } catch (error) {
    reportError(error);
    if (error instanceof Error) shell.notify(error);
    return undefined;
  }
}

function existing(name: DocumentName, id: unknown, { parent }: Operation): ClientDocument {
  const collection =
    parent?.documentName === "Token"
      ? undefined
      : (parent?.getEmbeddedCollection(name) ?? worldCollections.get(name));
  const found = fromWorld(uuidOf(parent?.uuid ?? "", name, id)) ?? collection?.getInvalid(String(id));
  if (!found) throw new Error(`${name} "${String(id)}" does not exist.`);
  return found;
}

const allows = (hook: string, options: Operation, ...args: unknown[]): boolean =>
  options.noHook === true || Hooks.call(hook, ...args, options, game.userId);

async function toCreate(name: DocumentName, given: object, options: Operation): Promise<Stored | undefined> {
  const data = expandObject(plain(given));
  if (!options.keepId) delete data._id;
  const document = ifValid(() => {
    const made = new CONFIG[name].documentClass(data, { parent: options.parent });
    made.requireValidChildren();
    return made;
  });
  if (!document || (await document._preCreate(data, options, game.user)) === false) return undefined;
  if (!allows(`preCreate${name}`, options, document, data)) return undefined;
  return { ...document.toObject(), _id: document._id ?? randomID() };
}

async function toUpdate(name: DocumentName, given: object, options: Operation): Promise<Stored | undefined> {
  const changes = expandObject(given);
  const document = existing(name, changes._id, options);
  if ((await document._preUpdate(changes, options, game.user)) === false) return undefined;
  if (!allows(`preUpdate${name}`, options, document, changes)) return undefined;
  const patch = ifValid(() => {
    if ("type" in changes && changes.type !== document.type) unimplemented("Changing a document's type");
    return document.patchFor(toPatch(changes), options);
  });
  return isEmpty(patch) ? undefined : { ...patch, _id: document.id };
}

async function toDelete(name: DocumentName, id: string, options: Operation): Promise<Stored | undefined> {
  const document = existing(name, id, options);
  if ((await document._preDelete(options, game.user)) === false) return undefined;
  return allows(`preDelete${name}`, options, document) ? { _id: id } : undefined;
}

async function toWrite(asked: Request): Promise<DocumentWrite> {
  const { action, documentName: name, data = [], updates = [], ids = [], ...given } = asked;
  if (given.pack ?? given.parent?.pack) throw new Error("A system's compendium is locked.");
  const options = { render: true, ...(action === "update" && { diff: true, recursive: true }), ...given };
  const entries: (Stored | undefined)[] = [];
  for (const entry of data) entries.push(await toCreate(name, entry, options));
  for (const entry of updates) entries.push(await toUpdate(name, entry, options));
  for (const id of ids) entries.push(await toDelete(name, id, options));
  const parent = options.parent?.uuid ?? "";
  return {
    action,
    name,
    parent,
    data: entries.filter((entry) => !!entry),
    options: { ...options, parent: null },
  };
}

async function carryOut(requests: Request[]): Promise<ClientDocument[][]> {
  if (!game.ready) throw new Error("Documents cannot be written before the ready hook.");
  const writes = (await Promise.all(requests.map(toWrite))).filter(({ data }) => data.length > 0);
  return writes.length > 0 ? ((await sendWrites(writes)) as ClientDocument[][]) : [];
}

/** v14's all-or-nothing batch. */
export const modifyBatch = (requests: Request[]): Promise<ClientDocument[][]> => track(carryOut(requests));

export const request = async (asked: Request): Promise<ClientDocument[]> =>
  (await modifyBatch([asked])).flat();
