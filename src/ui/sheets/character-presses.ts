import { askAdjustment, askFlash } from "./afflictions.ts";
import type { Press } from "./editing.ts";
import { closeMenu, type ActorWindow } from "./presses.ts";

export const CHARACTER_PRESSES: Record<string, Press<ActorWindow>> = {
  afflict: ({ document }, button) => {
    closeMenu(button);
    const { id } = button.dataset;
    return id === "drain" || id === "aid" ? askAdjustment(document, id) : askFlash(document);
  },
};
