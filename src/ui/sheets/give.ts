import { notify } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { choose } from "./ask.ts";

/** What dropping an item on a sheet does, for the keyboard. */
export async function giveCopy(item: Item.Implementation): Promise<void> {
  const actors = game.actors.contents
    .filter((actor) => actor.isOwner)
    .sort((a, b) => a.name.localeCompare(b.name));
  if (actors.length === 0) throw new Refusal("BS.Sheet.Give.Nobody");
  const actor = await choose(
    "BS.Sheet.Give.Title",
    { key: "BS.Sheet.Give.To", data: { name: item.name } },
    actors,
  );
  if (!actor) return;
  await actor.createEmbeddedDocuments("Item", [item.toObject()]);
  notify({ key: "BS.Sheet.Give.Done", data: { name: item.name, actor: actor.name } }, "info");
}
