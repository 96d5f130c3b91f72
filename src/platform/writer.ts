// Foundry has no locks, so one tab makes every change: the active GM's oldest tab that still answers.
// Foundry does not say when one of a user's tabs closes, so a younger tab asks before each job.
import * as v from "valibot";
import { Refusal } from "../rules/refusal.ts";
import { isBehind, isCurrent, requireCurrent, settled, whileConnected } from "./line.ts";
import { inTurn } from "./queue.ts";
import { openChannel } from "./socket.ts";

const FIRST_CALL_MS = 500;
const SILENCE_MS = 3000;

/** Sorts by age. The random part only breaks ties. */
const rank = `${Date.now()}${Math.random().toFixed(12)}`;
const duties: (() => void)[] = [];
let hasElder = false;
let rollCall: { answered: Promise<void>; end: () => void } | undefined;
let joined = false;

const announce = openChannel("tabs", v.object({ rank: v.string(), asks: v.boolean() }), (tab, sender) => {
  if (sender.id !== game.user.id) return;
  if (tab.rank < rank) {
    hasElder = true;
    rollCall?.end();
  } else if (tab.asks && !isBehind()) announce({ rank, asks: false });
});

function callRoll(patience: number): Promise<void> {
  if (rollCall) return rollCall.answered;
  let end = (): void => undefined;
  const answered = new Promise<void>((resolve) => {
    const timer = setTimeout(() => {
      hasElder = false;
      end();
      takeUpDuties();
    }, patience);
    end = () => {
      clearTimeout(timer);
      rollCall = undefined;
      resolve();
    };
  });
  rollCall = { answered, end };
  announce({ rank, asks: true });
  return answered;
}

function takeUpDuties(): void {
  void isWriter().then((writes) => {
    if (writes) for (const duty of duties) duty();
  });
}

/** Whether this tab is the one that writes. Ask anew for each job. */
export async function isWriter(): Promise<boolean> {
  await settled();
  if (!joined || !game.user.isActiveGM) return false;
  if (rollCall ?? hasElder) await callRoll(SILENCE_MS);
  return mayWrite();
}

/** Whether this tab may begin a write now: the writer may, or with no GM anyone. */
export function mayWrite(): boolean {
  return isCurrent() && (!game.users.activeGM || (game.user.isActiveGM && !hasElder));
}

/**
 * Runs one of the writer's jobs in its turn. It fails if this tab has stopped being the writer by then, or
 * is cut off before the job ends. A request that fails so is sent again.
 */
export function writeInTurn<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
  return inTurn(key, () => {
    requireCurrent();
    if (!mayWrite()) throw new Refusal("BS.Error.Interrupted");
    return whileConnected(job());
  });
}

/** Whether this tab follows up a change that a user made: the writer does, or with no GM that user. */
export async function followsUp(userId: string): Promise<boolean> {
  return game.users.activeGM ? isWriter() : userId === game.user.id;
}

/** Runs when this tab may have taken over, to finish what an earlier writer left. It must be safe to repeat. */
export function onBecomingWriter(duty: () => void): void {
  duties.push(duty);
}

export function joinWriterElection(): void {
  joined = true;
  if (!game.user.isGM) return;
  void callRoll(FIRST_CALL_MS);
  Hooks.on("userConnected", (user) => {
    if (user.isGM) takeUpDuties();
  });
  game.socket.on("connect", () => {
    if (isBehind()) return;
    // Another of this user's tabs may have taken over, and must hear that this one is back.
    rollCall?.end();
    void callRoll(FIRST_CALL_MS);
  });
}
