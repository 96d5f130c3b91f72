// A tab that arrives, or comes back, greets the others. Each replies once its own writes have ended. The server
// keeps their order, so by then the newcomer has heard those writes, and cannot overlap with whoever stood in.
import * as v from "valibot";
import { cutOff, isBehind, isCurrent, pauseFor, writesEnded } from "./line.ts";
import { openChannel } from "./socket.ts";

/** A tab's last writes may arrive after the news that it has gone. */
const STRAGGLERS_MS = 400;
/** A frozen tab must not stop the game. */
const PATIENCE_MS = 5000;

/** By the id of each greeting that is still open. No fingerprint means that the sender cannot vouch for one. */
const listeners = new Map<string, (userId: string, theirs?: string) => void>();

const greet = openChannel(
  "greeting",
  v.object({ id: v.string(), inDoubt: v.boolean() }),
  ({ id, inDoubt }, sender) => {
    // A tab that was still loading missed our greeting, but has no work to finish.
    excuse(sender.id);
    void Promise.all([inDoubt ? loadFingerprint() : undefined, writesEnded()]).then(([fingerprint]) => {
      reply({ id, fingerprint: isCurrent() ? fingerprint?.() : undefined });
    });
  },
);

const reply = openChannel(
  "reply",
  v.object({ id: v.string(), fingerprint: v.optional(v.string()) }),
  (answer, sender) => listeners.get(answer.id)?.(sender.id, answer.fingerprint),
);

/** Its hash would add to every start-up. Undefined if the line is too bad to fetch it. */
function loadFingerprint(): Promise<(() => string) | undefined> {
  return import("./fingerprint.ts").then(
    ({ fingerprint }) => fingerprint,
    () => undefined,
  );
}

function excuse(userId: string): void {
  for (const listener of listeners.values()) listener(userId);
}

function delay(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function othersPresent(): string[] {
  return game.users.filter(({ id, active }) => active && id !== game.user.id).map(({ id }) => id);
}

/** Waits for every user's reply. `compare` asks for their fingerprints, and gets each as it comes. */
async function greetAll(compare?: (theirs: string) => void): Promise<void> {
  const id = foundry.utils.randomID();
  const awaited = new Set(othersPresent());
  const heardAll = new Promise<void>((resolve) => {
    listeners.set(id, (userId, theirs) => {
      if (theirs !== undefined) compare?.(theirs);
      awaited.delete(userId);
      if (awaited.size === 0) resolve();
    });
    if (awaited.size === 0) resolve();
  });
  greet({ id, inDoubt: compare !== undefined });
  // Foundry does not list this user's other tabs, so they only get a moment.
  await Promise.all([Promise.race([heardAll, delay(PATIENCE_MS)]), compare && delay(STRAGGLERS_MS)]);
  listeners.delete(id);
}

/** Whether a tab that is back missed nothing: another holds the same, or nobody could have changed anything. */
async function missedNothing(wasUndisturbed: boolean): Promise<boolean> {
  const fingerprint = await loadFingerprint();
  const matches: boolean[] = [];
  await greetAll((theirs) => matches.push(matches.includes(true) || theirs === fingerprint?.()));
  return matches.length > 0 ? matches.includes(true) : wasUndisturbed && othersPresent().length === 0;
}

export function watchConnection(onFallingBehind: () => void): void {
  const greeted = greetAll();
  if (game.user.isGM) pauseFor(greeted);

  let connected = Promise.withResolvers<undefined>();
  game.socket.on("connect", () => {
    connected.resolve(undefined);
    connected = Promise.withResolvers();
  });
  game.socket.on("disconnect", () => {
    if (isBehind()) return;
    const wasAlone = othersPresent().length === 0;
    void cutOff(async (disturbed) => {
      await connected.promise;
      return missedNothing(wasAlone && !disturbed);
    }).then(() => {
      if (isBehind()) onFallingBehind();
    });
  });
  Hooks.on("userConnected", (user, present) => {
    if (present) return;
    excuse(user.id ?? "");
    if (user.isGM) pauseFor(delay(STRAGGLERS_MS));
  });
}
