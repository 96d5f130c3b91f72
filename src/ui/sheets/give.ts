import * as v from "valibot";
import { notify, t } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sheetTemplate } from "./live-sheet.ts";

/** What dropping an item on a sheet does, for the keyboard. */
export async function giveCopy(item: Item.Implementation): Promise<void> {
  const actors = game.actors.contents
    .filter((actor) => actor.isOwner)
    .sort((a, b) => a.name.localeCompare(b.name));
  if (actors.length === 0) throw new Refusal("BS.Sheet.Give.Nobody");
  const chosen: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["body-stun"],
    window: { title: "BS.Sheet.Give.Title" },
    content: await foundry.applications.handlebars.renderTemplate(sheetTemplate("give"), {
      name: item.name,
      actors: actors.map(({ id, name }) => ({ id, name })),
    }),
    ok: { label: t("BS.Sheet.Give.Button") },
  });
  const actor = actors.find(({ id }) => v.is(v.object({ actor: v.literal(id) }), chosen));
  if (!actor) return;
  await actor.createEmbeddedDocuments("Item", [item.toObject()]);
  notify({ key: "BS.Sheet.Give.Done", data: { name: item.name, actor: actor.name } }, "info");
}
