import type { Data } from "../../shared/world.ts";
import { strict } from "./strict.ts";

export interface Keybinding {
  name: string;
  hint?: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: Data) => unknown;
  onUp?: (context: Data) => unknown;
}

const actions = new Map<string, Keybinding>();
let closed = false;

export function closeKeybindings(): void {
  closed = true;
}

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, action: string, binding: Keybinding): void {
    if (closed) throw new Error("Keybindings can only be registered in the init hook.");
    actions.set(`${namespace}.${action}`, binding);
  },
});
