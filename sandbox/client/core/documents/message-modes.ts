import { mapValues } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import { welcome } from "../connection.ts";
import { game } from "../game.ts";

type Audience = "public" | "gm" | "blind" | "self";

const MODES: Record<13 | 14, Record<string, Audience>> = {
  13: { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" },
  14: { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" },
};

/** The name of both the core setting and the creation option. */
export const modeKey = (): string => (welcome.generation >= 14 ? "messageMode" : "rollMode");

export const modeLabels = (): Record<string, { label: string }> =>
  mapValues(MODES[welcome.generation], (_audience, mode) => ({ label: mode }));

export const currentMode = (): unknown => game.settings.get("core", modeKey());

/** Gives message data the audience of a mode. `key` is the generation's word that the caller used. */
export function withMode(data: Data, key: string, mode: unknown = currentMode()): Data {
  if (key !== modeKey()) throw new Error(`v${welcome.generation} has ${modeKey()}, not ${key}.`);
  const audience = MODES[welcome.generation][String(mode === "roll" ? currentMode() : mode)];
  if (!audience) throw new Error(`"${String(mode)}" is not a ${key}.`);
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const whisper = { public: [], gm: gms, blind: gms, self: [game.userId] }[audience];
  return Object.assign(data, { whisper, blind: audience === "blind" });
}
