import { onActorChange, onReceipts } from "../../platform/actor-changes.ts";
import { CardMessage } from "./message.ts";
import { noticeCard } from "./notice.ts";
import { forgetCard, redrawCards, registerCard } from "./registry.ts";
import { rulesetCard } from "./ruleset.ts";

export function registerCards(): void {
  Hooks.once("init", () => {
    CONFIG.ChatMessage.documentClass = CardMessage;
    registerCard("notice", noticeCard);
    registerCard("ruleset", rulesetCard);
  });
  Hooks.on("deleteChatMessage", forgetCard);
  onActorChange(({ uuid }) => {
    redrawCards(uuid);
  });
  // An applied row watches only its receipt, so old cards cost nothing when their target is hit again.
  onReceipts((_actor, receipts) => {
    redrawCards(...receipts.map(({ id }) => id));
  });
}
