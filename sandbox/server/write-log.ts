import type { Written } from "../shared/protocol.ts";

export interface LoggedWrite extends Written {
  /** 1 if it waited on no other write since the last reset, 2 if on one, and so on. */
  depth: number;
}

/**
 * Every request that was carried out, in order. A request is taken to wait on all that its tab had heard
 * of when it asked, so requests made side by side count as one round trip however fast the answers come.
 */
export class WriteLog {
  /** The requests since the last reset. */
  entries: LoggedWrite[] = [];
  /** The longest chain among the first 0, 1, 2... requests since the reset. */
  #longest = [0];
  #start = 0;

  get sequence(): number {
    return this.#start + this.count;
  }

  get count(): number {
    return this.entries.length;
  }

  get longestChain(): number {
    return this.#longest.at(-1) ?? 0;
  }

  add({ userId, writes }: Pick<Written, "userId" | "writes">, seen: number): Written {
    const written = { kind: "written", sequence: this.sequence + 1, userId, writes } as const;
    const depth = 1 + (this.#longest[seen - this.#start] ?? 0);
    this.#longest.push(Math.max(depth, this.longestChain));
    this.entries.push({ ...written, depth });
    return written;
  }

  reset(): void {
    this.#start = this.sequence;
    this.entries = [];
    this.#longest = [0];
  }
}
