import { guarded } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Quench } from "./quench.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      quenchReady: (quench: Quench) => void;
    }
  }
}

/** A settings menu must name its window at start-up. This stands in for it, so that the checks load only when asked for. */
class SelfCheckOpener extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await guarded(async () => {
      const { showSelfCheck } = await import("./window.ts");
      await showSelfCheck();
    });
    return this;
  }
}

export function registerSelfCheck(): void {
  Hooks.once("init", () => {
    game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
      name: "BS.SelfCheck.Title",
      label: "BS.SelfCheck.Open",
      hint: "BS.SelfCheck.Hint",
      icon: "fa-solid fa-stethoscope",
      type: SelfCheckOpener,
      restricted: true,
    });
  });
  Hooks.on("quenchReady", (quench) => {
    void guarded(async () => {
      const { registerBatch } = await import("./quench.ts");
      registerBatch(quench);
    });
  });
}
