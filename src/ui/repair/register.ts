import { forgetRepaired, repairWorld } from "../../actions/repair.ts";
import { guarded } from "../../platform/i18n.ts";
import { onBecomingWriter } from "../../platform/writer.ts";

export function registerRepair(): void {
  onBecomingWriter(() => void guarded(repairWorld));
  Hooks.on("updateActor", forgetRepaired);
  Hooks.on("updateItem", forgetRepaired);
}
