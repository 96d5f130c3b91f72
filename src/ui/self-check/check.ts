export interface Check {
  /** Named by `BS.SelfCheck.Name.<id>`. */
  id: string;
  /** Throws to fail. What it hands to `afterwards` runs either way, the last first, before the props are cleared. */
  run: (afterwards: (tidy: () => unknown) => void) => Promise<void>;
}
