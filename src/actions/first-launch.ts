import { postCard } from "../platform/chat.ts";
import { notify } from "../platform/i18n.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { writeInTurn } from "../platform/writer.ts";

/** The shape of the data that this version stores. Raise it along with a migration. */
export const FORMAT_VERSION = 1;

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "body-stun.formatVersion": number;
  }
}

export function registerFormatVersion(): void {
  game.settings.register(SYSTEM_ID, "formatVersion", {
    scope: "world",
    config: false,
    type: Number,
    default: 0,
  });
}

/** Stamps a new world with the format version, and asks its GM to pick a ruleset. */
export function openWorld(): Promise<void> {
  return writeInTurn("world", async () => {
    const version = game.settings.get(SYSTEM_ID, "formatVersion");
    if (version > FORMAT_VERSION) notify({ key: "BS.Error.NewerWorld" });
    if (version !== 0) return;
    await postCard("ruleset", {}, { audience: "gms", id: "bsRulesetChoice0" });
    await game.settings.set(SYSTEM_ID, "formatVersion", FORMAT_VERSION);
  });
}
