import { figuresOf, mergeFigures, mergeNotes } from "../../hero-designer/reimport/actor.ts";
import { planItems, type ItemPlan, type StoredItem } from "../../hero-designer/reimport/items.ts";
import { fingerprint, NO_RECORD, recordFor } from "../../hero-designer/reimport/record.ts";
import type { ActorData } from "../../hero-designer/types.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import { Refusal } from "../../rules/refusal.ts";
import { gainsBetween } from "../../rules/wounds.ts";
import { recordFlags, storedRecord } from "./stored-record.ts";
import { shiftWounds } from "./wounds.ts";

type Undo = () => Promise<unknown>;

/**
 * Updates an actor from a file in three round trips, and gives the names of the items that it removed. Foundry 13
 * has no transactions, so each write that lands leaves a way back.
 */
export async function updateActor(actor: Actor.Implementation, data: ActorData): Promise<string[]> {
  const before = actor.plain;
  const plan = planItems(itemsOf(before), data.items, storedRecord(actor) ?? NO_RECORD);
  const undos: Undo[] = [];
  try {
    const writes = [
      createItems(actor, plan, undos),
      updateItems(actor, plan, undos),
      updateSelf(actor, data, undos),
    ];
    await Promise.allSettled(writes);
    await Promise.all(writes);
    await deleteItems(actor, plan, undos);
    const gains = gainsBetween(before, actor.plain);
    if (Object.values(gains).some((gain) => gain !== 0)) await shiftWounds(actor, gains);
  } catch (error) {
    await Promise.allSettled(undos.map((undo) => undo()));
    throw error;
  }
  return plan.remove.map(({ name }) => name);
}

function itemsOf({ weapons, armor, skills, maneuvers, powers }: PlainActor): StoredItem[] {
  return [
    ...weapons.map((item) => ({ ...item, type: "weapon" as const })),
    ...armor.map((item) => ({ ...item, type: "armor" as const })),
    ...skills.map((item) => ({ ...item, type: "skill" as const })),
    ...maneuvers.map((item) => ({ ...item, type: "maneuver" as const })),
    ...powers.map((item) => ({ ...item, type: "power" as const })),
  ];
}

/** A write that a module vetoes resolves as if all were well, so each is checked. */
export function requireWritten(written: boolean): asserts written {
  if (!written) throw new Refusal("BS.Error.WriteRefused");
}

async function createItems(actor: Actor.Implementation, { create }: ItemPlan, undos: Undo[]): Promise<void> {
  if (create.length === 0) return;
  const created = await actor.createEmbeddedDocuments("Item", create);
  const ids = created.map(({ id }) => id);
  if (ids.length > 0) undos.push(() => actor.deleteEmbeddedDocuments("Item", ids));
  requireWritten(ids.length === create.length);
}

async function updateItems(actor: Actor.Implementation, { update }: ItemPlan, undos: Undo[]): Promise<void> {
  if (update.length === 0) return;
  const write = (side: "before" | "after"): Promise<unknown> =>
    actor.updateEmbeddedDocuments(
      "Item",
      update.map((pair) => ({
        _id: pair.before.id,
        name: pair[side].name,
        system: structuredClone(pair[side].system),
      })),
    );
  await write("after");
  undos.push(() => write("before"));
  const stored = new Map(itemsOf(actor.plain).map((item) => [item.id, item.system]));
  requireWritten(
    update.every(({ before, after }) => stored.get(before.id)?.description === after.system.description),
  );
}

async function updateSelf(actor: Actor.Implementation, data: ActorData, undos: Undo[]): Promise<void> {
  const [earlier, record] = [storedRecord(actor) ?? NO_RECORD, recordFor(data)];
  const current = actor.plain;
  const figures = mergeFigures(current, data, earlier);
  const { notes } = current.system;
  const restore = {
    ...identity(actor, actor.name),
    img: actor.img,
    system: structuredClone({ ...figuresOf(current), notes }),
    flags: recordFlags(earlier),
  };

  await actor.update({
    // A name given in play stands until the file's changes.
    ...(record.name === earlier.name ? {} : identity(actor, record.name)),
    ...(data.img ? { img: data.img } : {}),
    system: {
      ...figures,
      notes: mergeNotes(notes, data.system.notes, earlier),
    },
    flags: recordFlags(record),
  });
  undos.push(() => actor.update(restore));
  const stored = storedRecord(actor) ?? NO_RECORD;
  requireWritten(
    stored.figures === record.figures && fingerprint(stored.items) === fingerprint(record.items),
  );
}

/** The token's name follows the actor's, unless it was given its own. */
function identity(
  actor: Actor.Implementation,
  name: string,
): { name: string; prototypeToken?: { name: string } } {
  return !actor.isToken && actor.prototypeToken.name === actor.name
    ? { name, prototypeToken: { name } }
    : { name };
}

async function deleteItems(actor: Actor.Implementation, { remove }: ItemPlan, undos: Undo[]): Promise<void> {
  if (remove.length === 0) return;
  const ids = remove.map(({ id }) => id);
  const sources = ids.flatMap((id) => actor.items.get(id)?.toObject() ?? []);
  await actor.deleteEmbeddedDocuments("Item", ids);
  const gone = sources.filter(({ _id }) => !actor.items.has(_id ?? ""));
  if (gone.length > 0) undos.push(() => actor.createEmbeddedDocuments("Item", gone, { keepId: true }));
  requireWritten(gone.length === sources.length);
}
