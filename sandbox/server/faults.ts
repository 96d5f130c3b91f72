import type { Write } from "../shared/protocol.ts";

/** What goes wrong on purpose. Tests change these at any time. */
export class Faults {
  /** Milliseconds that every write takes. Writes made side by side wait side by side. */
  writeDelay = 0;
  /** Up to this many more milliseconds for each frame, each way. Reorders tabs, but never one tab's frames. */
  jitter = 0;
  refuse?: (write: Write, userId: string) => boolean;
  /** Cuts a tab off as its write arrives: `before` it is made, or `after` it is made but not yet answered. */
  dropAt?: (write: Write, userId: string) => { when: "before" | "after"; then: AfterDrop } | undefined;
  /** Sets the series of jitters. */
  seed = 1;

  nextJitter(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return (this.seed / 2 ** 32) * this.jitter;
  }
}

export type AfterDrop = "reload" | "reconnect";
