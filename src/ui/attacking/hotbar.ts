import { guarded, t } from "../../platform/i18n.ts";
import { iconPath } from "../../platform/icons.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { AttackDrag } from "../canvas/drag-data.ts";
import { attackWith, isAttackDrag, readAttackDrag, type Keys } from "./start.ts";

/** What a hotbar macro calls: the UUID of an owned weapon or maneuver, or of an actor for its unarmed Strike. */
export async function useAttack(uuid: string, keys: Keys = {}): Promise<void> {
  await guarded(async () => {
    const { actor, item } = await readAttackDrag(
      /(^|\.)Item\./.test(uuid) ? { type: "Item", uuid } : { type: "body-stun.Strike", actorUuid: uuid },
    );
    if (!actor) throw new Refusal("BS.Error.NobodyHoldsIt");
    await attackWith(actor, item, keys);
  });
}

async function makeMacro(data: Exclude<AttackDrag, { messageId: string }>, slot: number): Promise<void> {
  const { actor, item } = await readAttackDrag(data);
  if (!actor) throw new Refusal("BS.Error.NobodyHoldsIt");
  const command = `game.system.api.useAttack(${JSON.stringify((item ?? actor).uuid)}, { shiftKey: game.keyboard.isModifierActive("Shift") });`;
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.create({
      name: item?.name ?? t("BS.Maneuver.Name.strike"),
      type: "script",
      img: item?.img ?? iconPath("strike"),
      command,
    }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Returns false, which stops Foundry's own handling, only for an attack. */
export function dropOnHotbar(data: unknown, slot: number): boolean {
  if (!isAttackDrag(data) || "messageId" in data) return true;
  void guarded(() => makeMacro(data, slot));
  return false;
}
