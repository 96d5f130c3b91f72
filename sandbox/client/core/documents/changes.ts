import { childrenOf, COLLECTIONS, stepsOf } from "../../../shared/documents.ts";
import { uuidOf } from "../../../shared/permissions.ts";
import type { DocumentWrite } from "../../../shared/protocol.ts";
import { applyWrite } from "../../../shared/store.ts";
import type { Data } from "../../../shared/world.ts";
import { welcome } from "../connection.ts";
import { toChanges } from "../data/operators.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { attempt } from "../work.ts";
import type { ClientDocument } from "./document.ts";
import { fromWorld } from "./uuid.ts";
import { worldCollections } from "./world-collections.ts";

const VERBS = { create: "Create", update: "Update", delete: "Delete" } as const;

/** Makes the live documents follow what a write did to their stored data. */
function refresh(
  { action, name, parent: parentUuid, data }: DocumentWrite,
  parent: ClientDocument | null,
): void {
  const [root, second, third, fourth] = stepsOf(uuidOf(parentUuid, name, "any")) ?? [];
  if (second?.[0] === "Token" && third) {
    const lists = childrenOf("Actor").filter(
      (kind) =>
        kind === fourth?.[0] ||
        data.some((patch) => Object.keys(patch).some((key) => key.endsWith(COLLECTIONS[kind]))),
    );
    game.scenes.get(root?.[1])?.tokens.get(second[1])?.refreshActor(lists);
    return;
  }
  if (parentUuid && !parent) return;
  const collection = parent?.getEmbeddedCollection(name) ?? worldCollections.get(name);
  if (action === "update") for (const { _id } of data) collection?.reload(_id);
  else collection?.sync();
  // Tokens play no part in their scene's preparation.
  let top = name === "Token" ? null : parent;
  while (top?.parent) top = top.parent;
  top?.reset();
  if (root?.[0] !== "Actor") return;
  for (const id of parent ? [root[1]] : data.map(({ _id }) => _id))
    for (const token of game.actors.get(id)?.getDependentTokens() ?? []) token.refreshActor()?.render();
}

function announce(
  document: ClientDocument,
  write: DocumentWrite,
  data: Data,
  options: Data,
  userId: string,
): void {
  attempt(() => {
    if (write.action === "delete") document._onDelete(options, userId);
    else document[`_on${VERBS[write.action]}`](data, options, userId);
  });
  Hooks.callAll(
    `${write.action}${write.name}`,
    document,
    ...(write.action === "update" ? [data] : []),
    options,
    userId,
  );
}

/** Applies a write that the server made, tells the system of it, and gives its documents. */
export function receiveWrite(write: DocumentWrite, userId: string): ClientDocument[] {
  const { action, name } = write;
  const parent = fromWorld(write.parent);
  const lookUp = (): (ClientDocument | null)[] =>
    write.data.map(({ _id }) => fromWorld(uuidOf(write.parent, name, _id)));
  const doomed = action === "delete" ? lookUp() : undefined;
  applyWrite(welcome.world, write);
  attempt(() => {
    refresh(write, parent);
  });
  const found = doomed ?? lookUp();

  const options = { ...write.options, action, parent };
  const changes = write.data.map(toChanges);
  for (const [index, document] of found.entries())
    if (document) announce(document, write, changes[index] ?? {}, options, userId);
  const documents = found.filter((document) => !!document);
  const data = action === "delete" ? write.data.map(({ _id }) => _id) : changes;
  // An unlinked token's actor is no descendant of the token.
  for (let above = name === "Actor" ? null : parent; parent && above;) {
    const ancestor: ClientDocument = above;
    attempt(() => {
      ancestor[`_on${VERBS[action]}DescendantDocuments`](
        parent,
        COLLECTIONS[name],
        documents,
        data,
        options,
        userId,
      );
    });
    above = ancestor.documentName === "Actor" ? null : ancestor.parent;
  }
  return documents;
}
