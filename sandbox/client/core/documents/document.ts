import { type DocumentName, OWNERSHIP } from "../../../shared/documents.ts";
import { asData, isData } from "../../../shared/objects.ts";
import { patched } from "../../../shared/patch.ts";
import { levelIn, mayWrite, uuidOf } from "../../../shared/permissions.ts";
import type { DocumentWrite } from "../../../shared/protocol.ts";
import type { Data, StoredUser } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import { ForcedDeletion, toPatch } from "../data/operators.ts";
import { game } from "../game.ts";
import { type DocumentApp, shell } from "../shell.ts";
import { getProperty } from "../utils.ts";
import { LifecycleDocument } from "./lifecycle.ts";
import { type Operation, request } from "./requests.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

type Level = number | keyof typeof OWNERSHIP;
type Result = Promise<ClientDocument | undefined>;
type Results = Promise<ClientDocument[]>;

function flagPath(scope: string, key: string): string {
  if (!["core", "world", welcome.manifest.id].includes(scope))
    throw new Error(`"${scope}" is not a flag scope.`);
  return `flags.${scope}.${key}`;
}

export class ClientDocument extends LifecycleDocument {
  declare _id: string | null;
  declare name: string;
  declare type: string;
  declare sort: number;
  declare flags: Record<string, Data | undefined>;
  declare ownership?: Record<string, number>;

  static get implementation(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  static async create(
    data: object,
    operation?: Operation,
  ): Promise<ClientDocument | ClientDocument[] | undefined> {
    if (Array.isArray(data)) return this.implementation.createDocuments(data as object[], operation);
    return (await this.implementation.createDocuments([data], operation))[0];
  }

  static createDocuments(data: object[], operation: Operation = {}): Results {
    return request({ ...operation, action: "create", documentName: this.documentName, data });
  }

  static updateDocuments(updates: object[], operation: Operation = {}): Results {
    return request({ ...operation, action: "update", documentName: this.documentName, updates });
  }

  static deleteDocuments(ids: string[], operation: Operation = {}): Results {
    return request({ ...operation, action: "delete", documentName: this.documentName, ids });
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const found = isData(data) ? new this.implementation(data) : await fromUuid(uuid);
    if (found?.documentName !== this.documentName) throw new Error(`The drop holds no ${this.documentName}.`);
    return found;
  }

  private get kind(): typeof ClientDocument {
    return CONFIG[this.documentName].documentClass;
  }

  /** Empty until the document is created. */
  get id(): string {
    return this._id ?? "";
  }

  get uuid(): string {
    return uuidOf(
      this.parent?.uuid ?? (this.pack ? `Compendium.${this.pack}` : ""),
      this.documentName,
      this._id,
    );
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get sheet(): DocumentApp | null {
    return shell.sheetFor(this);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get hasPlayerOwner(): boolean {
    return game.users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  getUserLevel(user: User): number {
    if (this._source.author === user.id) return OWNERSHIP.OWNER;
    if (this.pack) return OWNERSHIP.OBSERVER;
    const level =
      this.documentName === "Item" && this.parent ? OWNERSHIP.INHERIT : levelIn(this.ownership, user.id);
    return level === OWNERSHIP.INHERIT ? (this.parent?.getUserLevel(user) ?? OWNERSHIP.NONE) : level;
  }

  testUserPermission(user: User, wanted: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const target = typeof wanted === "string" ? OWNERSHIP[wanted] : wanted;
    return exact ? level === target : level >= target;
  }

  canUserModify(user: User, action: DocumentWrite["action"], data: Data = {}): boolean {
    const write = { action, name: this.documentName, parent: this.parent?.uuid ?? "" };
    return mayWrite(welcome.world, user._source as StoredUser, write, { ...data, _id: this.id });
  }

  async update(changes: object = {}, operation: Operation = {}): Result {
    const where = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.kind.updateDocuments([{ ...changes, _id: this._id }], where))[0];
  }

  async delete(operation: Operation = {}): Result {
    return (
      await this.kind.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  createEmbeddedDocuments(name: DocumentName, data: object[], operation?: Operation): Results {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, {
      ...operation,
      parent: this,
    });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: object[], operation?: Operation): Results {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, {
      ...operation,
      parent: this,
    });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], operation?: Operation): Results {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, {
      ...operation,
      parent: this,
    });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown): Result {
    return this.update({ [flagPath(scope, key)]: value });
  }

  unsetFlag(scope: string, key: string): Result {
    const path = flagPath(scope, key);
    if (welcome.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  clone(changes: object = {}, { keepId = false, save = false } = {}): ClientDocument | Promise<unknown> {
    const data = { ...patched(this.toObject(), toPatch(changes)), ...(!keepId && { _id: null }) };
    const where = { parent: this.parent, pack: this.pack };
    return save ? this.kind.create(data, { ...where, keepId }) : new this.kind(asData(data), where);
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }
}
