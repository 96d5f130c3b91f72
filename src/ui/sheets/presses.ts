import { assignLevels } from "../../actions/acting/levels.ts";
import { reload } from "../../actions/acting/reload.ts";
import { rollSkill } from "../../actions/acting/rolls.ts";
import { clearCondition, setStatus, undoReceipt } from "../../actions/edit.ts";
import { toggleItem } from "../../actions/toggle-item.ts";
import { t } from "../../platform/i18n.ts";
import { STATUSES } from "../../rules/data/condition.ts";
import { LEVEL_USES } from "../../rules/data/skill.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { attackWith } from "../attacking/start.ts";
import { copyStatBlock, openImport } from "../import/commands.ts";
import { pickPortrait, type Press } from "./editing.ts";
import { ITEM_TYPES } from "./item-sheet.ts";
import { focusInput } from "./live-sheet.ts";
import { putOnHotbar } from "./to-hotbar.ts";

export interface ActorWindow {
  document: Actor.Implementation;
}

/** Of the item whose row holds a button; blank on the unarmed Strike's. */
function itemIdAt(button: HTMLElement): string {
  return button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
}

function itemAt(actor: Actor.Implementation, button: HTMLElement): Item.Implementation {
  const item = actor.items.get(itemIdAt(button));
  if (!item) throw new Refusal("BS.Error.ItemGone");
  return item;
}

/** Closes the list that a choice was made from, without dropping the keyboard's place. */
export function closeMenu(choice: HTMLElement): void {
  const menu = choice.closest("details");
  menu?.removeAttribute("open");
  menu?.querySelector("summary")?.focus();
}

/** The buttons that characters and vehicles share. */
export const ACTOR_PRESSES: Record<string, Press<ActorWindow>> = {
  pickPortrait: ({ document }) => pickPortrait(document),
  openImport: ({ document }) => openImport(document),
  copyStatBlock: ({ document }) => copyStatBlock(document),
  attack: ({ document }, button, event) =>
    attackWith(document, itemIdAt(button) ? itemAt(document, button) : null, event),
  reload: ({ document }, button) => reload(document, itemIdAt(button)),
  rollSkill: ({ document }, button) => rollSkill(document, itemIdAt(button)),
  assignLevels: ({ document }, button, { shiftKey }) =>
    isOneOf(LEVEL_USES, button.dataset.use) &&
    assignLevels(itemAt(document, button), button.dataset.use, !shiftKey),
  putOnHotbar: ({ document }) => putOnHotbar(document),
  addItem: ({ document }, { dataset }) => addItem(document, dataset.type),
  openItem: ({ document }, button) => openItem(itemAt(document, button)),
  deleteItem: ({ document }, button) => deleteItem(itemAt(document, button)),
  toggleItem: ({ document }, button) => toggleItem(itemAt(document, button)),
  undoReceipt: ({ document }, { dataset }) => undoReceipt(document, dataset.id ?? ""),
  clearCondition: ({ document }, { dataset }) => clearCondition(document, dataset.id ?? ""),
  clearStatus: ({ document }, { dataset }) =>
    isOneOf(STATUSES, dataset.id) && setStatus(document, dataset.id, false),
  setStatus: ({ document }, button) => {
    closeMenu(button);
    return isOneOf(STATUSES, button.dataset.id) && setStatus(document, button.dataset.id, true);
  },
};

async function openItem({ sheet }: Item.Implementation): Promise<HTMLElement | undefined> {
  return sheet instanceof foundry.applications.api.ApplicationV2
    ? (await sheet.render({ force: true })).element
    : undefined;
}

/** Opens the new item with its name selected, ready to be typed over. */
async function addItem(actor: Actor.Implementation, type: string | undefined): Promise<void> {
  if (!isOneOf(ITEM_TYPES, type)) return;
  const [item] = await actor.createEmbeddedDocuments("Item", [{ type, name: t(`TYPES.Item.${type}`) }]);
  const sheet = item && (await openItem(item));
  if (sheet) focusInput(sheet, "name");
}

async function deleteItem(item: Item.Implementation): Promise<void> {
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BS.Sheet.Delete" },
    content: `<p>${Handlebars.escapeExpression(t("BS.Sheet.ConfirmDelete", { name: item.name }))}</p>`,
  });
  if (confirmed) await item.delete();
}
