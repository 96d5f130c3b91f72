import type { ImportRecord } from "../../hero-designer/reimport/record.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

type Stored = { [Key in keyof ImportRecord]: ImportRecord[Key] };

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: { "body-stun": { imported: Stored } };
  }
}

export function storedRecord(actor: Actor.Implementation): ImportRecord | undefined {
  return actor.getFlag(SYSTEM_ID, "imported");
}

export function recordFlags(imported: Stored): { "body-stun": { imported: Stored } } {
  return { [SYSTEM_ID]: { imported } };
}
