import { whileConnected } from "../../platform/line.ts";
import { inTurn } from "../../platform/queue.ts";
import { reassign, type LevelUse } from "../../rules/combat/acting/levels.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Puts all of a skill's Combat Skill Levels, or just one more, to a use. They stay there until moved. */
export async function assignLevels(item: Item.Implementation, use: LevelUse, all = true): Promise<void> {
  if (!item.isOwner) throw new Refusal("BS.Error.NotOwner");
  await inTurn(item.uuid, async () => {
    if (!item.isType("skill")) return;
    await whileConnected(item.update({ system: { assigned: reassign(item.system.toObject(), use, all) } }));
  });
}
