import type { Press } from "./editing.ts";
import type { ActorWindow } from "./presses.ts";

export const CHARACTER_PRESSES: Record<string, Press<ActorWindow>> = {};
