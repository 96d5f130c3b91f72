// What a dropped connection does to a tab: it misses the changes made meanwhile, and its own writes go unanswered.
import { Refusal } from "../rules/refusal.ts";

/** Whether this tab's documents are the server's. Only a reload mends a tab that is behind. */
let documents: "current" | "inDoubt" | "behind" = "current";
let cuts = 0;
let pauses: Promise<unknown> = Promise.resolve();
const underWay = new Map<Promise<unknown>, (reason: Refusal) => void>();

export function isCurrent(): boolean {
  return documents === "current";
}

export function isBehind(): boolean {
  return documents === "behind";
}

/** A write made while cut off would be sent later, over whatever has happened since. */
export function requireCurrent(): void {
  if (!isCurrent()) throw new Refusal(isBehind() ? "BS.Error.Behind" : "BS.Error.Interrupted");
}

/** Holds back new work until something has ended. */
export function pauseFor(wait: Promise<unknown>): void {
  pauses = pauses.then(() => wait);
}

/** Resolves once nothing holds work back. */
export async function settled(): Promise<void> {
  for (let awaited; awaited !== pauses;) await (awaited = pauses);
}

/** Waits for work that writes, and fails if the connection drops first. */
export function whileConnected<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    underWay.set(work, reject);
    work.then(resolve, reject);
  }).finally(() => underWay.delete(work));
}

/** Resolves once the work that is now under way has ended. */
export async function writesEnded(): Promise<void> {
  await Promise.allSettled(underWay.keys());
}

/**
 * Stops all work until `missedNothing` gives its verdict.
 * `disturbed` says that a write was left unanswered, or that an earlier cut had no verdict yet.
 */
export async function cutOff(missedNothing: (disturbed: boolean) => Promise<boolean>): Promise<void> {
  const disturbed = underWay.size > 0 || !isCurrent();
  documents = "inDoubt";
  const cut = (cuts += 1);
  for (const fail of underWay.values()) fail(new Refusal("BS.Error.Interrupted"));
  const verdict = missedNothing(disturbed).then((right) => {
    if (cut === cuts) documents = right ? "current" : "behind";
  });
  pauseFor(verdict);
  await verdict;
}
