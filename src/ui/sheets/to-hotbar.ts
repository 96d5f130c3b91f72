import { range } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { dropOnHotbar } from "../attacking/hotbar.ts";
import { strikeDragData } from "../canvas/drag-data.ts";
import { choose } from "./ask.ts";
import { attackRows, maneuverRows } from "./views/attacks.ts";

const SLOTS = range(1, 50);

/** What dragging a row carries. The unarmed Strike has no item. */
export function dragDataOf(actor: Actor.Implementation, itemId = ""): object {
  return actor.items.get(itemId)?.toDragData() ?? strikeDragData(actor);
}

/** What dropping an attack on the hotbar does, for the keyboard. */
export async function putOnHotbar(actor: Actor.Implementation): Promise<void> {
  const attacks = [...attackRows(actor), ...maneuverRows(actor)];
  if (attacks.length === 0) throw new Refusal("BS.Sheet.Empty.Attacks");
  const attack = await choose("BS.Sheet.Hotbar.Title", { key: "TYPES.Item.weapon" }, attacks);
  if (!attack) return;
  const taken = Object.keys(game.user.hotbar).map(Number);
  const slot = SLOTS.find((each) => !taken.includes(each));
  if (slot === undefined) throw new Refusal("BS.Sheet.Hotbar.Full");
  dropOnHotbar(dragDataOf(actor, attack.id), slot);
}
