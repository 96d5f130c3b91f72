// An actor's own data says which statuses it has. Its effects only mirror them for Foundry and for modules,
// so a mirror that was interrupted is put right by the next one.
import { copiesAmong, everyActor, findFigure } from "../platform/figures.ts";
import { t } from "../platform/i18n.ts";
import { iconPath } from "../platform/icons.ts";
import { currentRuleset } from "../platform/settings.ts";
import { alwaysShowIcon } from "../platform/versions.ts";
import { writeInTurn } from "../platform/writer.ts";
import { STATUSES, type Status } from "../rules/data/condition.ts";
import { statusesOf } from "../rules/statuses.ts";

/** Enough to outlast a dropped connection. A module that refuses our effects must not cause a loop. */
const RETRIES = 3;
const RETRY_MS = 2000;

/** A fixed id means that no status can be there twice. */
function effectId(status: Status): string {
  return `bs${status}`.padEnd(16, "0");
}

export function registerStatuses(): void {
  CONFIG.statusEffects = STATUSES.map((id) => ({
    id,
    _id: effectId(id),
    name: `BS.Status.${id}`,
    img: iconPath(id),
    ...alwaysShowIcon(),
  }));
}

function effectData(status: Status): ActiveEffect.CreateData {
  return {
    _id: effectId(status),
    name: t(`BS.Status.${status}`),
    img: iconPath(status),
    statuses: [status],
    flags: { core: { overlay: status === "dead" || status === "wrecked" } },
    ...alwaysShowIcon(),
  };
}

async function mirrorOne({ uuid }: { uuid: string }, retries = RETRIES): Promise<void> {
  await writeInTurn(uuid, async () => {
    const actor = findFigure(uuid)?.actor;
    if (!actor) return;
    const wanted = statusesOf(actor.plain, currentRuleset());
    const shown = STATUSES.filter((status) => actor.effects.has(effectId(status)));
    const stale = shown.filter((status) => !wanted.includes(status));
    const missing = wanted.filter((status) => !shown.includes(status));
    await Promise.all([
      stale.length > 0 && actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(effectId)),
      missing.length > 0 &&
        actor.createEmbeddedDocuments("ActiveEffect", missing.map(effectData), { keepId: true }),
    ]);
  }).catch((error: unknown) => {
    console.warn(error);
    if (retries > 0) setTimeout(() => void mirrorOne({ uuid }, retries - 1), RETRY_MS);
  });
}

/** Unlinked tokens inherit their base actor's numbers and effects, so they follow it. */
export async function mirrorStatuses(actor: Actor.Implementation): Promise<void> {
  await mirrorOne(actor);
  if (actor.isToken) return;
  await Promise.all(copiesAmong(actor.getDependentTokens()).map((copy) => mirrorOne(copy)));
}

export async function mirrorAllStatuses(): Promise<void> {
  // Base actors first, since their tokens inherit the result.
  await Promise.all(game.actors.map((actor) => mirrorOne(actor)));
  await Promise.all(everyActor().map((actor) => mirrorOne(actor)));
}
