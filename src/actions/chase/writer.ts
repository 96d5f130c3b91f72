// The writer's side of a chase. A move is stored first, with its debts: the costs and cards that follow from it.
// Paying a debt twice changes nothing, so whichever GM writes next can finish what another began.
import type { ChaseItem, Debt, Face } from "../../models/chase.ts";
import { findFigure, type Figure } from "../../platform/figures.ts";
import { writeInTurn } from "../../platform/writer.ts";
import type { ChaseEvent } from "../../rules/chase/events.ts";
import { advanceChase } from "../../rules/chase/machine.ts";
import type { Chase, Table } from "../../rules/chase/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import { authorize } from "./authorize.ts";
import { payDebts } from "./debts.ts";
import { checkAmmunition } from "./shots.ts";
import { chaseOf, faceOf, figuresIn, requireChase, stageOf } from "./stage.ts";

type Progress = Pick<Chase, "roster" | "steps" | "serial"> & {
  tables: Table[];
  faces: Face[];
  debts: Debt[];
};

/** One queue for all chases, since they may share characters. */
const QUEUE = "chases";

export function play(chaseId: string, event: ChaseEvent, sender: User.Stored): Promise<void> {
  return writeInTurn(QUEUE, async () => {
    const item = requireChase(chaseId);
    await settle(item);
    authorize(item, event, sender);
    await move(item, event);
    await settle(item);
  });
}

async function settle(item: ChaseItem): Promise<void> {
  while (item.system.debts.length > 0) {
    await payDebts(item);
    await move(item, { kind: "review" });
  }
}

async function move(item: ChaseItem, asked: ChaseEvent): Promise<void> {
  const { event, newcomers } = withNewcomers(asked);
  const figures = figuresIn(item, newcomers);
  const { chase, done, undone } = advanceChase(chaseOf(item), event, stageOf(item, figures));
  if (event.kind === "shoot" && chase.table.call?.kind === "shot")
    checkAmmunition(item, chase.table.call.shot);

  const debts: Debt[] = [
    ...undone.map((step) => ({ step, undo: true })),
    ...done.map((step) => ({ step, undo: false })),
  ];
  const faces = new Map<string, Face>(
    [...item.system.faces, ...figures.map(faceOf)].map((face) => [face.id, face]),
  );
  const { roster, steps, table, serial } = chase;
  await store(item, { roster, steps, tables: [table], serial, faces: [...faces.values()], debts });
}

/** A chase knows its participants by actor, so that two tokens of one character are one participant. */
function withNewcomers(event: ChaseEvent): { event: ChaseEvent; newcomers: Figure[] } {
  if (event.kind !== "join") return { event, newcomers: [] };
  const entries = event.entries.map((entry) => ({
    ...entry,
    id: findFigure(entry.id)?.actor.uuid ?? entry.id,
  }));
  return { event: { ...event, entries }, newcomers: event.entries.flatMap(({ id }) => findFigure(id) ?? []) };
}

/** Writes only what differs, so that a bid does not resend the log. */
async function store(item: ChaseItem, next: Progress): Promise<void> {
  const changes = (): [string, unknown][] => {
    const stored = new Map<string, unknown>(Object.entries(item.system.toObject()));
    return Object.entries(next).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(stored.get(key)),
    );
  };
  const system = Object.fromEntries(changes());
  if (Object.keys(system).length === 0) return;
  // Players find a chase that has begun among their Items.
  const { LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const unveil = next.steps.length > 0 && !item.ownership.default ? { ownership: { default: LIMITED } } : {};
  const updated = await item
    .update({ system: foundry.utils.deepClone(system), ...unveil })
    .catch((error: unknown) => {
      console.warn(error);
    });
  if (!updated && changes().length > 0) throw new Refusal("BS.Error.WriteRefused");
}
