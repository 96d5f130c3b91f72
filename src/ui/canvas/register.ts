import { onReceipts } from "../../platform/actor-changes.ts";
import { floatReceipts } from "./floating-numbers.ts";
import { extendTokenBars } from "./token-bars.ts";

export function registerCanvas(): void {
  Hooks.once("init", extendTokenBars);
  onReceipts(floatReceipts);
}
