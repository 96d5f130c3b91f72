import { childrenOf, COLLECTIONS, type DocumentName } from "../../../shared/documents.ts";
import { game } from "../game.ts";
import { shell } from "../shell.ts";
import type { Combat } from "./combat.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the first id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.uuid < b.uuid ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends DocumentCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return shell.viewedScene() ?? undefined;
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

export class Combats extends DocumentCollection<Combat> {
  /** Those on the current scene, or on none. */
  get combats(): Combat[] {
    return this.filter(({ scene }) => scene === null || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

const SPECIAL: Partial<Record<DocumentName, new (name: DocumentName) => DocumentCollection>> = {
  User: Users,
  Scene: Scenes,
  Combat: Combats,
};

export const worldCollections = new Map<DocumentName, DocumentCollection>();

export function buildWorld(): void {
  for (const name of childrenOf("World")) {
    const collection = new (SPECIAL[name] ?? DocumentCollection)(name);
    worldCollections.set(name, collection);
    Reflect.set(game, COLLECTIONS[name], collection);
  }
  Object.defineProperties(game, {
    user: { get: () => game.users.get(game.userId) },
    combat: { get: () => game.combats.viewed },
  });
  for (const collection of worldCollections.values()) collection.sync();
}
