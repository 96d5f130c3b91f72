const tails = new Map<string, Promise<unknown>>();

/**
 * Runs a task once the earlier ones for the same key, usually a document's UUID, have ended.
 * A task must not wait for another with its own key, and one that writes must use `whileConnected`.
 */
export function inTurn<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
  const result = (tails.get(key) ?? Promise.resolve()).then(task);
  const release = (): void => {
    if (tails.get(key) === tail) tails.delete(key);
  };
  const tail = result.then(release, release);
  tails.set(key, tail);
  return result;
}
