import type { ChaseItem } from "../../models/chase.ts";
import { postCard } from "../../platform/chat.ts";
import { findFigure } from "../../platform/figures.ts";
import { costsOf } from "../../rules/chase/machine.ts";
import type { Step } from "../../rules/chase/steps.ts";
import { stands, undoChange } from "../../rules/ledger.ts";
import { poolsOf } from "../../rules/pools.ts";
import { commit, revert, rewrite } from "../ledger.ts";
import { idFor, paymentFor } from "./ids.ts";
import { fireShot, withdrawShot } from "./shots.ts";

const UNANNOUNCED: Step["kind"][] = ["join", "leave", "recover"];

export async function payDebts(item: ChaseItem): Promise<void> {
  const { debts } = item.system;
  // In order, because a wreck is undone before the shot that made it.
  for (const { step, undo } of debts) if (undo) await takeBack(item, step);
  const done = debts.flatMap(({ step, undo }) => (undo ? [] : [step]));
  await allEnded([...done.flatMap((step) => charge(item, step)), announce(item, done)]);
}

function charge(item: ChaseItem, step: Step): Promise<unknown>[] {
  return costsOf(step).flatMap(({ character, change }) => {
    const actor = findFigure(character)?.actor;
    return actor ? [commit(actor, paymentFor(item, step), () => change)] : [];
  });
}

async function announce(item: ChaseItem, done: Step[]): Promise<void> {
  const steps = done.filter(({ kind }) => !UNANNOUNCED.includes(kind));
  const [first] = steps;
  if (!first) return;
  const told = JSON.stringify(steps);
  // Every stranger comes along, so that they are numbered as in the window.
  const faces = item.system.faces.filter(({ id, known }) => !known || told.includes(JSON.stringify(id)));
  await postCard("chase", foundry.utils.deepClone({ chaseId: item.id, title: item.name, steps, faces }), {
    audience: "everyone",
    id: idFor(item, first, "card"),
  });
  if (first.kind === "shot") await fireShot(item, first, idFor(item, first, "shot"));
}

async function takeBack(item: ChaseItem, step: Step): Promise<void> {
  const bidders = costsOf(step).flatMap(({ character }) => findFigure(character)?.actor ?? []);
  await allEnded([
    ...bidders.map((actor) => revert(actor, paymentFor(item, step).id)),
    game.messages.get(idFor(item, step, "card"))?.delete(),
    step.kind === "shot" && withdrawShot(step, idFor(item, step, "shot")),
    step.kind === "wreck" && mend(step.participant, { id: idFor(item, step, "mend"), label: item.name }),
  ]);
}

/** Takes back whatever cost a vehicle its last Structure, or it would be wrecked again at once. */
async function mend(uuid: string, operation: { id: string; label: string }): Promise<void> {
  const vehicle = findFigure(uuid)?.actor;
  if (!vehicle) return;
  await rewrite(vehicle, (current) => {
    const blow = current.system.receipts.findLast(({ serial, body }) => stands(serial) && body < 0);
    return blow && poolsOf(current).structure.value <= 0 ? undoChange(current, blow.id) : current;
  });
  await commit(vehicle, { ...operation, kind: "chase" }, (current) =>
    poolsOf(current).structure.value <= 0 ? { structure: 1 } : null,
  );
}

/** Fails only once every write has ended, so that a second try cannot overlap the first. */
async function allEnded(writes: unknown[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}
