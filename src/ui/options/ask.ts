import type { Figure } from "../../platform/figures.ts";
import type { AttackChoices } from "../../rules/combat/acting/types.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Request } from "./fields.ts";

/** Opens the attack options, with a maneuver chosen. Gives null if the window is closed without rolling. */
export async function askAttackOptions(
  attacker: Figure,
  weapon: Owned<WeaponData> | null,
  targets: Figure[],
  { maneuver = "strike", area }: Partial<Pick<Request, "maneuver" | "area">> = {},
): Promise<AttackChoices | null> {
  if (!attacker.actor.isOwner) throw new Refusal("BS.Error.NotOwner");
  const { OptionsWindow } = await import("./window.ts");
  return new Promise((resolve, reject) => {
    new OptionsWindow({ attacker, weapon, targets, maneuver, area }, resolve)
      .render({ force: true })
      .catch(reject);
  });
}
