import { type DocumentName, OWNERSHIP, ROLES } from "../../shared/documents.ts";
import type { Data } from "../../shared/world.ts";
import { welcome } from "./connection.ts";
import type { TypeDataModel } from "./data/type-data-model.ts";
import type { Roll } from "./dice/roll.ts";
import type { ClientDocument } from "./documents/document.ts";
import { strict } from "./strict.ts";

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
}

export interface DocumentConfig {
  documentClass: typeof ClientDocument;
  dataModels: Record<string, typeof TypeDataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
  trackableAttributes?: Record<string, { bar: string[]; value: string[] }>;
  /** v14, on ChatMessage. */
  modes?: Record<string, { label: string }>;
}

export interface Config extends Record<DocumentName, DocumentConfig> {
  statusEffects: StatusEffect[];
  specialStatusEffects: { DEFEATED: string; INVISIBLE: string; BLIND: string };
  time: { roundTime: number; turnTime: number };
  Dice: {
    rolls: (typeof Roll)[];
    randomUniform: () => number;
    rollModes?: Record<string, { label: string }>;
  };
}

let statusEffects: StatusEffect[] = [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }];

/** v14 keys statuses by id, and keeps only part of an array's behavior. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice" || key === "sort") throw new Error(`${key} corrupts CONFIG.statusEffects on v14.`);
      return Reflect.get(target, key) ?? target.find(({ id }) => id === key);
    },
    set(target, key, value: StatusEffect): boolean {
      if (key === "length" || /^\d+$/.test(String(key))) return Reflect.set(target, key, value);
      const index = target.findIndex(({ id }) => id === key);
      return Reflect.set(target, index < 0 ? target.length : index, value);
    },
  });
}

/** The entries for documents and dice are added with the globals. */
export const CONFIG = strict("CONFIG", {
  get statusEffects() {
    return welcome.generation >= 14 ? keyedById(statusEffects) : statusEffects;
  },
  set statusEffects(list) {
    statusEffects = [...list];
  },
  specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
  time: { roundTime: 0, turnTime: 0 },
} as Config);

export const CONST = strict("CONST", {
  BASE_DOCUMENT_TYPE: "base",
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  USER_ROLES: ROLES,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  SORT_INTEGER_DENSITY: 100_000,
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
} as const);
