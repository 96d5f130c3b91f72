import "../../actions/acting/defend.ts";
import { settleGrips } from "../../actions/acting/grip.ts";
import "../../actions/acting/reload.ts";
import "../../actions/acting/rolls.ts";
import { CheckModel } from "../../models/check.ts";
import { onReceipts } from "../../platform/actor-changes.ts";
import { guarded } from "../../platform/i18n.ts";
import { registerCard } from "../cards/registry.ts";
import { checkCard } from "./check-card.ts";

export function registerActing(): void {
  Hooks.once("init", () => {
    CONFIG.ChatMessage.dataModels.check = CheckModel;
    registerCard("check", checkCard);
  });
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => {
    void guarded(() => settleGrips([message], userId));
  });
  onReceipts((_actor, receipts, userId) => {
    const frees = receipts.some(({ removed }) => removed.some(({ kind }) => kind === "grabbed"));
    if (frees) void guarded(() => settleGrips(game.messages.contents, userId));
  });
}
