import { applyAll, undoAll } from "./actions/attack/apply.ts";
import { attack } from "./actions/attack/attack.ts";
import { editPool, setStatus } from "./actions/edit.ts";
import * as library from "./library.ts";
import { useAttack } from "./ui/attacking/hotbar.ts";

/** `game.system.api`. */
export const api = { ...library, attack, useAttack, applyAll, undoAll, editPool, setStatus };
