import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CHECKS, runCheck, TIME_LIMIT_MS } from "./run.ts";

/** The little of Mocha and of the Quench module that the batch uses. */
interface MochaTest {
  timeout: (ms: number) => unknown;
  skip: () => never;
}

interface BatchContext {
  it: (title: string, test: (this: MochaTest) => Promise<void>) => unknown;
}

export interface Quench {
  registerBatch: (
    key: string,
    batch: (context: BatchContext) => void,
    options: { displayName: string },
  ) => unknown;
}

export function registerBatch(quench: Quench): void {
  const batch = ({ it }: BatchContext): void => {
    for (const check of CHECKS) {
      it(t(`BS.SelfCheck.Name.${check.id}`), async function () {
        // The check's own limit comes first, which leaves it time to clean up.
        this.timeout(2 * TIME_LIMIT_MS);
        const { state, detail } = await runCheck(check);
        if (state === "skipped") this.skip();
        if (state === "failed") throw new Error(detail);
      });
    }
  };
  quench.registerBatch(`${SYSTEM_ID}.self-check`, batch, { displayName: t("BS.SelfCheck.Batch") });
}
