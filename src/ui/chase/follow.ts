// What each client does by itself while a chase runs.
import { revealBids, waitingSeats } from "../../actions/chase/bids.ts";
import { situationIn } from "../../actions/chase/situation.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { findFigure } from "../../platform/figures.ts";
import { isShown, showChase } from "./window.ts";

const REVEAL_TRIES = 3;
const REVEAL_PAUSE_MS = 1000;

/** The last thing that each chase asked of this user. A window that was closed stays so until the next. */
const summoned = new WeakMap<ChaseItem, number>();

export async function followChase(item: ChaseItem): Promise<void> {
  await Promise.all([reveal(item, REVEAL_TRIES), summon(item)]);
}

/** Everyone waits on a reveal and no click repeats it, so a failed one is tried again. */
async function reveal(item: ChaseItem, tries: number): Promise<void> {
  try {
    await revealBids(item);
  } catch (error) {
    if (tries <= 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, REVEAL_PAUSE_MS));
    await reveal(item, tries - 1);
  }
}

async function summon(item: ChaseItem): Promise<void> {
  const table = item.system.tables[0]?.id ?? 0;
  const last = summoned.get(item);
  if (last === table) return;
  if (!isShown(item)) {
    const situation = situationIn(item);
    const people =
      last === undefined
        ? [...situation.stage.cast.keys()]
        : waitingSeats(situation).map(({ person }) => person.id);
    if (!people.some((id) => findFigure(id)?.actor.isOwner)) return;
  }
  summoned.set(item, table);
  if (!isShown(item)) await showChase(item);
}
