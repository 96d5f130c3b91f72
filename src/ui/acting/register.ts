import "../../actions/acting/defend.ts";
import "../../actions/acting/reload.ts";
import "../../actions/acting/rolls.ts";
import { CheckModel } from "../../models/check.ts";
import { registerCard } from "../cards/registry.ts";
import { checkCard } from "./check-card.ts";

export function registerActing(): void {
  Hooks.once("init", () => {
    CONFIG.ChatMessage.dataModels.check = CheckModel;
    registerCard("check", checkCard);
  });
}
