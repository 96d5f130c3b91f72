import "../../actions/combat/recovery.ts";
import "../../actions/combat/rest.ts";
import { followClock, leaveFight } from "../../actions/combat/world-time.ts";
import { RecoveryMessageModel } from "../../models/recovery-message.ts";
import { onActorChange } from "../../platform/actor-changes.ts";
import { guarded } from "../../platform/i18n.ts";
import { isWriter } from "../../platform/writer.ts";
import { registerCard } from "../cards/registry.ts";
import { PlayableCombat } from "./combat-document.ts";
import { recoveryCard } from "./recovery-card.ts";
import { decorateTracker, refreshTracker } from "./tracker.ts";

export function registerCombat(): void {
  Hooks.once("init", () => {
    CONFIG.Combat.documentClass = PlayableCombat;
    Object.assign(CONFIG.ChatMessage.dataModels, { recovery: RecoveryMessageModel });
    registerCard("recovery", recoveryCard);
  });
  Hooks.on("renderCombatTracker", (tracker, element) => {
    decorateTracker(element, tracker.viewed);
  });
  onActorChange(refreshTracker);
  Hooks.on("updateWorldTime", (now, elapsed) => {
    if (elapsed !== 0) asWriter(() => followClock(now, elapsed));
  });
  Hooks.on("deleteCombat", (combat) => {
    asWriter(() => leaveFight(combat.combatants.contents));
  });
  Hooks.on("deleteCombatant", (combatant) => {
    asWriter(() => leaveFight([combatant]));
  });
}

function asWriter(job: () => Promise<void>): void {
  void guarded(async () => {
    if (await isWriter()) await job();
  });
}
