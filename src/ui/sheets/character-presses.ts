import { takeRecovery } from "../../actions/combat/recovery.ts";
import { openRest } from "../combat/open.ts";
import { askAdjustment, askFlash } from "./afflictions.ts";
import type { Press } from "./editing.ts";
import { closeMenu, type ActorWindow } from "./presses.ts";

export const CHARACTER_PRESSES: Record<string, Press<ActorWindow>> = {
  recover: ({ document }) => takeRecovery(document),
  rest: ({ document }) => openRest([document]),
  afflict: ({ document }, button) => {
    closeMenu(button);
    const { id } = button.dataset;
    return id === "drain" || id === "aid" ? askAdjustment(document, id) : askFlash(document);
  },
};
