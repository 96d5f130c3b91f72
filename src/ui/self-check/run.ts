import { phraseOf, say } from "../../platform/i18n.ts";
import { inTurn } from "../../platform/queue.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Check } from "./check.ts";
import { ATTACK_CHECKS } from "./checks/attacks.ts";
import { CHAT_CHECKS } from "./checks/chat.ts";
import { DOCUMENT_CHECKS } from "./checks/documents.ts";
import { PACKAGE_CHECKS } from "./checks/package.ts";
import { PLAY_CHECKS } from "./checks/play.ts";
import { SCENE_CHECKS } from "./checks/scenes.ts";
import { WINDOW_CHECKS } from "./checks/windows.ts";
import { Skip } from "./expect.ts";
import { clearProps } from "./props.ts";

export const TIME_LIMIT_MS = 60_000;

/** The groundwork comes first, since one failure there explains many after it. */
export const CHECKS: Check[] = [
  ...PACKAGE_CHECKS,
  ...DOCUMENT_CHECKS,
  ...CHAT_CHECKS,
  ...SCENE_CHECKS,
  ...ATTACK_CHECKS,
  ...PLAY_CHECKS,
  ...WINDOW_CHECKS,
];

export interface Result {
  state: "passed" | "failed" | "skipped";
  detail: string;
}

/** Runs one check, and leaves the world as it found it whatever the result. */
export function runCheck(check: Check): Promise<Result> {
  // Checks clear one another's props, so only one may run at a time.
  return inTurn("selfCheck", async () => {
    if (!game.user.isGM) return resultOf([new Skip("BS.Error.OnlyGM")]);
    const tidying: (() => unknown)[] = [clearProps];
    const errors: unknown[] = [];
    const attempt = (job: () => unknown): Promise<unknown> =>
      withinLimit(job).catch((error: unknown) => errors.push(error));
    await attempt(() => check.run((tidy) => tidying.unshift(tidy)));
    for (const tidy of tidying) await attempt(tidy);
    return resultOf(errors);
  });
}

async function withinLimit(job: () => unknown): Promise<void> {
  let timer: number | undefined;
  const late = new Promise((_resolve, reject) => {
    timer = window.setTimeout(reject, TIME_LIMIT_MS, new Refusal("BS.SelfCheck.TooSlow"));
  });
  try {
    await Promise.race([job(), late]);
  } finally {
    clearTimeout(timer);
  }
}

function resultOf(errors: unknown[]): Result {
  const detail = errors.map((error) => say(phraseOf(error))).join(" ");
  if (errors.length === 0) return { state: "passed", detail };
  return { state: errors.every((error) => error instanceof Skip) ? "skipped" : "failed", detail };
}
