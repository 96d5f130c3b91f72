import { OWNERSHIP, PERMISSIONS, ROLES } from "../../../shared/documents.ts";
import { CONST } from "../config.ts";
import { welcome } from "../connection.ts";
import { ObjectField } from "../data/object-fields.ts";
import { DocumentIdField } from "../data/simple-fields.ts";
import { toChanges } from "../data/operators.ts";
import { game } from "../game.ts";
import { unimplemented } from "../strict.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import type { Macro } from "./macro.ts";
import { image, named, number, type Schema, text } from "./schema.ts";

export class User extends ClientDocument {
  static override documentName = "User" as const;

  declare role: number;
  declare color: string;
  declare avatar: string;
  declare hotbar: Record<number, string | undefined>;
  /** The token objects that this user targets. */
  readonly targets = new Set<object>();

  static override defineSchema(): Schema {
    return {
      ...named(),
      role: number(ROLES.PLAYER),
      color: text({ initial: "#888888" }),
      avatar: image(CONST.DEFAULT_TOKEN),
      character: new DocumentIdField(),
      hotbar: new ObjectField(),
    };
  }

  /** Looked up when read, since users are built before actors. */
  get character(): Actor | null {
    return game.actors.get(this._source.character as string | null) ?? null;
  }

  set character(_stored: unknown) {}

  get active(): boolean {
    return welcome.active.includes(this.id);
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  override getUserLevel(user: User): number {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  hasRole(role: number | keyof typeof ROLES): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    const roles: Record<string, number | undefined> = PERMISSIONS;
    return this.hasRole(roles[permission] ?? unimplemented(`The permission ${permission}`));
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  /** Null empties the slot. With no slot, the first free one is used. */
  assignHotbarMacro(macro: Macro | null, slot?: number | string, { fromSlot = 0 } = {}): Promise<unknown> {
    let free = 1;
    while (this.hotbar[free]) free++;
    const target = Number(slot ?? free);
    const entry = (at: number, id?: string): object => (id ? { [at]: id } : { [`-=${at}`]: null });
    const swapped = fromSlot && fromSlot !== target ? entry(fromSlot, this.hotbar[target]) : {};
    return this.update(toChanges({ hotbar: { ...swapped, ...entry(target, macro?.id) } }));
  }
}
