import { openWorld, registerFormatVersion } from "../../actions/first-launch.ts";
import { mirrorAllStatuses, mirrorStatuses, registerStatuses } from "../../actions/mirror-statuses.ts";
import { registerModels } from "../../models/register.ts";
import { onActorChange } from "../../platform/actor-changes.ts";
import { watchConnection } from "../../platform/handover.ts";
import { guarded } from "../../platform/i18n.ts";
import { registerSettings } from "../../platform/settings.ts";
import { listenToSocket } from "../../platform/socket.ts";
import { followsUp, isWriter, joinWriterElection, onBecomingWriter } from "../../platform/writer.ts";
import { PlayableActor } from "../canvas/playable-actor.ts";
import { redrawCards, SETTINGS_KEY } from "../cards/registry.ts";
import { keepKeysInControls } from "./keyboard.ts";
import { offerReload } from "./reload.ts";

export function registerCore(): void {
  Hooks.once("init", () => {
    CONFIG.Actor.documentClass = PlayableActor;
    registerModels();
    registerStatuses();
    registerFormatVersion();
    registerSettings(() => void followSettings());
  });
  Hooks.once("ready", () => {
    listenToSocket();
    keepKeysInControls();
    joinWriterElection();
    watchConnection(() => void offerReload());
  });
  onActorChange((actor, userId) => void followActor(actor, userId));
  Hooks.on("createActor", (actor, _options, userId) => void followActor(actor, userId));
  onBecomingWriter(() => void guarded(openWorld));
  onBecomingWriter(() => void mirrorAllStatuses());
}

async function followActor(actor: Actor.Implementation, userId: string): Promise<void> {
  if (!actor.pack && (await followsUp(userId))) await mirrorStatuses(actor);
}

async function followSettings(): Promise<void> {
  redrawCards(SETTINGS_KEY);
  if (await isWriter()) await mirrorAllStatuses();
}
