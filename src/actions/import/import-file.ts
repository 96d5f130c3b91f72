import { plainHeading } from "../../hero-designer/actor/notes.ts";
import { MOST_BYTES, tooLarge } from "../../hero-designer/file/limits.ts";
import { readHeroDesigner } from "../../hero-designer/read.ts";
import { isSameCharacter, recordFor } from "../../hero-designer/reimport/record.ts";
import type { ActorData, ItemData, Report } from "../../hero-designer/types.ts";
import { t } from "../../platform/i18n.ts";
import { iconPath } from "../../platform/icons.ts";
import { inTurn } from "../../platform/queue.ts";
import { Refusal } from "../../rules/refusal.ts";
import { withIcon } from "./item-icons.ts";
import { uploadPortrait } from "./portrait.ts";
import { recordFlags, storedRecord } from "./stored-record.ts";
import { requireWritten, updateActor } from "./update.ts";

export interface ImportOptions {
  /** The actor to update, or to give a prefab's items to. */
  into?: Actor.Implementation | undefined;
  /** Without `into`: the actors among which to look for an earlier import of the same character. */
  among?: Actor.Implementation[];
}

export interface Imported {
  outcome: "created" | "updated" | "items";
  /** Missing when a prefab's items went to the Items directory. */
  actor: Actor.Implementation | undefined;
  report: Report;
  /** The names of the items that are no longer in the file. */
  removed: string[];
}

/** Imports a .hdc or .hdp file. Throws a `Refusal`, having changed nothing, if it cannot. */
export async function importFile(file: File, { into, among = [] }: ImportOptions = {}): Promise<Imported> {
  if (file.size > MOST_BYTES) throw tooLarge();
  if (into && !into.isOwner) throw new Refusal("BS.Error.NotOwner");
  const text = await foundry.utils.readTextFromFile(file);
  const { actor: read, report } = readHeroDesigner(text, {
    name: file.name.replace(/\.\w+$/, "").trim(),
    heading,
  });

  const data = { ...read, items: read.items.map(withIcon) };

  if (report.prefab || /\.hdp$/i.test(file.name)) {
    await addItems(data.items, into);
    const checks = report.checks.filter(({ name }) => name !== "");
    return { outcome: "items", actor: into, report: { ...report, checks }, removed: [] };
  }

  const actor = into ?? earlierImport(data, among);
  if (!actor && !game.user.can("ACTOR_CREATE")) throw new Refusal("BS.Import.Error.MayNotCreate");
  if (actor && actor.type !== data.type) {
    const key = data.type === "vehicle" ? "BS.Import.Error.IsVehicle" : "BS.Import.Error.IsCharacter";
    throw new Refusal(key, { name: actor.name });
  }
  const pictured = await withPortrait(data, report, actor);
  if (actor) {
    const removed = await inTurn(`import:${actor.uuid}`, () => updateActor(actor, pictured));
    return { outcome: "updated", actor, report, removed };
  }
  const created = await Actor.implementation.create({ ...pictured, flags: recordFlags(recordFor(data)) });
  requireWritten(created !== undefined);
  return { outcome: "created", actor: created, report, removed: [] };
}

function heading(field: string): string {
  const key = `BS.Import.Heading.${field}`;
  return game.i18n.has(key) ? t(key) : plainHeading(field);
}

/** Among copies of one import, only the one that still bears its name is sure to be meant. */
function earlierImport(data: ActorData, actors: Actor.Implementation[]): Actor.Implementation | undefined {
  const record = recordFor(data);
  const matches = actors.filter((actor) => {
    const earlier = storedRecord(actor);
    return actor.isOwner && actor.type === data.type && earlier && isSameCharacter(earlier, record);
  });
  return matches.length === 1 ? matches[0] : matches.find(({ name }) => name === data.name);
}

/** An actor that has a picture keeps it. A portrait that cannot be stored is noted in the report. */
async function withPortrait(
  { img, ...data }: ActorData,
  report: Report,
  actor?: Actor.Implementation,
): Promise<ActorData> {
  if (!img || (actor?.img && actor.img !== iconPath(data.type))) return data;
  const path = await uploadPortrait(img);
  if (path) return { ...data, img: path };
  report.checks.unshift({ name: "", phrase: { key: "BS.Import.Check.PortraitNotSaved" } });
  return data;
}

/** Without their keys they count as added in play, so that no later import removes them. */
async function addItems(items: ItemData[], actor: Actor.Implementation | undefined): Promise<void> {
  if (!actor && !game.user.can("ITEM_CREATE")) throw new Refusal("BS.Import.Error.MayNotCreate");
  if (items.length === 0) return;
  for (const { system } of items) system.importKey = "";
  const created = await (actor
    ? actor.createEmbeddedDocuments("Item", items)
    : Item.implementation.createDocuments(items));
  requireWritten(created.length > 0);
}
