import { forgetRepaired, repairWorld } from "../../actions/repair.ts";
import { guarded } from "../../platform/i18n.ts";
import { onBecomingWriter } from "../../platform/writer.ts";

export function register(): void {
  onBecomingWriter(() => void guarded(repairWorld));
  Hooks.on("updateActor", forgetRepaired);
  Hooks.on("updateItem", forgetRepaired);
}
