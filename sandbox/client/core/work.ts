const running = new Set<Promise<unknown>>();
let abandoned = Promise.withResolvers<undefined>();

/** Whatever goes wrong reaches the console, where it fails a test. */
export function reportError(error: unknown): void {
  console.error(error instanceof Error ? error : new Error(String(error)));
}

/** Has `finished` wait for a promise. The result stands in for it, so a rejection nobody handles is still seen. */
export function track<T>(promise: Promise<T>): Promise<T> {
  running.add(promise);
  return promise.finally(() => running.delete(promise));
}

/** Stops waiting for the work under way, which may hang on an answer that will never come. */
export function abandonWork(): void {
  running.clear();
  abandoned.resolve(undefined);
  abandoned = Promise.withResolvers();
}

export async function finished(): Promise<void> {
  do {
    await Promise.race([Promise.allSettled(running), abandoned.promise]);
    await new Promise((resolve) => setTimeout(resolve));
  } while (running.size > 0);
}

/** Runs a system's callback as Foundry does: never awaited, and its failure stops nothing else. */
export function attempt<T>(callback: () => T): T | undefined {
  try {
    return callback();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
