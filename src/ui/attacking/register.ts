import { autoApply } from "../../actions/attack/auto-apply.ts";
import { markCardsOf } from "../../actions/attack/mark-cards.ts";
import { onReceipts } from "../../platform/actor-changes.ts";
import { everyActor } from "../../platform/figures.ts";
import { guarded } from "../../platform/i18n.ts";
import { onBecomingWriter } from "../../platform/writer.ts";
import { dropOnCanvas } from "../canvas/drops.ts";
import { attackCard } from "../cards/attack/card.ts";
import { TIME_KEY } from "../cards/attack/view.ts";
import { redrawCards, registerCard } from "../cards/registry.ts";
import { dropOnHotbar } from "./hotbar.ts";

export function registerAttacking(): void {
  registerCard("attack", attackCard);
  onReceipts((actor) => {
    markCardsOf([actor]);
  });
  onBecomingWriter(() => {
    markCardsOf(everyActor());
  });
  Hooks.on("dropCanvasData", (_canvas, data, event) => dropOnCanvas(data, event));
  Hooks.on("hotbarDrop", (_bar, data, slot) => dropOnHotbar(data, slot));
  Hooks.on(
    "createChatMessage",
    (message, _options, userId) => void guarded(() => autoApply(message, userId)),
  );
  Hooks.on(
    "updateChatMessage",
    (message, _changes, _options, userId) => void guarded(() => autoApply(message, userId)),
  );
  for (const hook of ["updateWorldTime", "deleteCombat"] as const) {
    Hooks.on(hook, () => {
      redrawCards(TIME_KEY);
    });
  }
  for (const hook of ["updateToken", "deleteToken", "deleteActor"] as const) {
    Hooks.on(hook, ({ uuid }: { uuid: string }) => {
      redrawCards(uuid);
    });
  }
}
