// A bid waits in this browser's own storage, which no other client can read and a reload does not clear.
import * as v from "valibot";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Secret } from "../../rules/chase/seal.ts";
import { MOST_PARTICIPANTS, type Seal } from "../../rules/chase/state.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "body-stun.sealedBids": string;
  }
}

const KEPT = 4 * MOST_PARTICIPANTS;

export const SecretSchema: v.GenericSchema<Secret> = v.object({
  bidder: v.string(),
  choice: v.union([v.pipe(v.number(), v.integer()), v.literal("luck")]),
  salt: v.string(),
});
const Kept = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.tuple([v.string(), SecretSchema]))), []);

export function registerSecrets(): void {
  game.settings.register(SYSTEM_ID, "sealedBids", {
    scope: "client",
    config: false,
    type: String,
    default: "[]",
  });
}

function kept(): [hash: string, secret: Secret][] {
  return v.parse(Kept, game.settings.get(SYSTEM_ID, "sealedBids"));
}

/** Filed by hash, so that a second tab's refused bid cannot displace the one that was accepted. */
export async function keepSecrets(byHash: [string, Secret][]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "sealedBids", JSON.stringify([...kept(), ...byHash].slice(-KEPT)));
}

/** What is inside those of the seals that this user made in this browser. */
export function secretsOf(seals: Seal[]): Secret[] {
  const mine = seals.filter(({ user }) => user === game.user.id);
  const secrets = new Map(mine.length > 0 ? kept() : []);
  return mine.flatMap(({ hash }) => secrets.get(hash) ?? []);
}
