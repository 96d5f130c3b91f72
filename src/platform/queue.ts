/** A write whose connection dropped may never be answered, and must not hold up its document for good. */
const PATIENCE_MS = 30_000;

const tails = new Map<string, Promise<void>>();

/**
 * Runs a task once the earlier ones for the same key, usually a document's UUID, have ended.
 * A task must not wait for another with its own key.
 */
export async function inTurn<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const earlier = tails.get(key);
  let release = (): void => undefined;
  const tail = new Promise<void>((resolve) => {
    release = () => {
      if (tails.get(key) === tail) tails.delete(key);
      resolve();
    };
  });
  tails.set(key, tail);
  await earlier;
  const timer = setTimeout(release, PATIENCE_MS);
  try {
    return await task();
  } finally {
    clearTimeout(timer);
    release();
  }
}
