import { floatNewestReceipt } from "./floating-numbers.ts";
import { extendTokenBars } from "./token-bars.ts";

export function register(): void {
  Hooks.once("init", extendTokenBars);
  Hooks.on("updateActor", (actor, changes) => {
    if (foundry.utils.hasProperty(changes, "system.receipts")) floatNewestReceipt(actor);
  });
}
