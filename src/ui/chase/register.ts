import { sendToChase } from "../../actions/chase/requests.ts";
import { registerSecrets } from "../../actions/chase/secrets.ts";
import { allChases, runningChases } from "../../actions/chase/stage.ts";
import { ChaseCardModel, ChaseModel, type ChaseItem } from "../../models/chase.ts";
import { onActorChange } from "../../platform/actor-changes.ts";
import { guarded } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isWriter, onBecomingWriter } from "../../platform/writer.ts";
import { isRunning } from "../../rules/chase/position.ts";
import { claimDrops } from "../attacking/start.ts";
import { registerCard } from "../cards/registry.ts";
import { chaseCard } from "./card.ts";
import { chaseSelected } from "./open.ts";
import { ChaseSheet } from "./sheet.ts";
import { chaseBetween, shootWith } from "./shooting.ts";
import "./tab.ts";

export function registerChases(): void {
  Hooks.once("init", () => {
    Object.assign(CONFIG.Item.dataModels, { chase: ChaseModel });
    Object.assign(CONFIG.ChatMessage.dataModels, { chase: ChaseCardModel });
    registerSecrets();
    registerCard("chase", chaseCard);
    foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ChaseSheet, {
      types: ["chase"],
      makeDefault: true,
      label: "BS.Sheet.Label",
    });
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.chase = {
      name: "chase",
      title: "BS.Chase.Tool",
      icon: "fa-solid fa-person-running",
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: () => void guarded(chaseSelected),
    };
  });
  claimDrops(({ attacker, item, target, shiftKey }) => {
    // With Shift, a GM sets the chase's rules aside.
    const found =
      attacker && target && !(shiftKey && game.user.isGM) ? chaseBetween(attacker, target) : undefined;
    if (attacker && found) void guarded(() => shootWith(found.item, attacker, item, found.target));
    return found !== undefined;
  });
  followChases();
  reviewChases();
}

function followChases(): void {
  const follow = (item: ChaseItem): void =>
    void guarded(async () => {
      const { followChase } = await import("./follow.ts");
      await followChase(item);
    });
  const followAll = (): void => {
    runningChases().forEach(follow);
  };
  Hooks.once("ready", followAll);
  // A bid that could not be opened for want of a GM is opened when one returns.
  Hooks.on("userConnected", (user, connected) => {
    if (user.isGM && connected) followAll();
  });
  Hooks.on("updateItem", (item) => {
    if (item.isType("chase") && !item.actor && !item.pack && isRunning(item.system)) follow(item);
  });
}

/** The writer looks again at a chase whenever something that it depends on changes. */
function reviewChases(): void {
  const asked = new Set<ChaseItem>();
  const review = (item: ChaseItem): void => {
    if (asked.has(item)) return;
    asked.add(item);
    void guarded(async () => {
      const writes = await isWriter();
      asked.delete(item);
      if (writes) await sendToChase(item, { kind: "review" });
    });
  };
  const reviewWith = (uuid: string): void => {
    for (const item of allChases()) {
      const { steps, faces } = item.system;
      const live = isRunning(item.system) || steps.some(({ kind }) => kind === "wreck");
      if (live && faces.some(({ id }) => id === uuid)) review(item);
    }
  };
  const reviewAll = (): void => {
    for (const item of allChases()) if (isRunning(item.system) || item.system.debts.length > 0) review(item);
  };
  onBecomingWriter(reviewAll);
  Hooks.on("deleteActor", reviewAll);
  Hooks.on("deleteToken", reviewAll);
  onActorChange((actor) => {
    reviewWith(actor.uuid);
  });
  Hooks.on("updateItem", (item, { system }) => {
    const prepared = Object.keys(system ?? {}).some((key) => key === "obstacles" || key === "winsNeeded");
    if (prepared && item.isType("chase") && !item.actor && !item.pack && isRunning(item.system)) review(item);
  });
}
