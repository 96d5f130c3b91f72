import type { DocumentName } from "./documents.ts";
import type { Data, Generation, Stored, World } from "./world.ts";

export interface PackEntry {
  name: string;
  label: string;
  path: string;
  type: DocumentName;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  description?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  packs?: PackEntry[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  socket?: boolean;
  grid?: { distance?: number; units?: string };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface DocumentWrite {
  action: "create" | "update" | "delete";
  name: DocumentName;
  /** The parent's UUID, or "" for the world. */
  parent: string;
  /** Whole documents, patches, or ids alone. */
  data: Stored[];
  options: Data;
}

export interface SettingWrite {
  action: "set";
  name: "Setting";
  key: string;
  value: unknown;
  options: Data;
}

export type Write = DocumentWrite | SettingWrite;

export const TIME_KEY = "core.time";

export type ClientFrame =
  /** `seen` is the `sequence` of the last writes that the tab had heard of: those that these may wait on. */
  | { kind: "write"; request: number; seen: number; writes: Write[] }
  | { kind: "emit"; event: string; data: unknown; recipients?: string[] }
  | { kind: "ping"; request: number };

export interface Welcome {
  kind: "welcome";
  manifest: Manifest;
  generation: Generation;
  userId: string;
  world: World;
  sequence: number;
  active: string[];
  indexes: Record<string, Stored[]>;
}

export interface Written {
  kind: "written";
  sequence: number;
  userId: string;
  writes: Write[];
  /** Only for the tab that asked. */
  request?: number;
}

export type ServerFrame =
  | Welcome
  | Written
  | { kind: "refused"; request: number; reason: string }
  | { kind: "emitted"; event: string; data: unknown; userId: string }
  | { kind: "activity"; active: string[] }
  | { kind: "pong"; request: number };

/** Close codes that tell a dropped tab what to do next. */
export const AFTER_DROP = { reload: 4000, reconnect: 4001 } as const;
