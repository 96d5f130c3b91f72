import type { AttackMessage } from "../models/attack-card.ts";
import { targetedFigures, type Figure } from "../platform/figures.ts";
import { parseHazard } from "../rules/damage/hazard-text.ts";
import { attack } from "./attack/attack.ts";

/** Posts the card for damage that nobody deals, written as "2d6+1 killing energy # Fire trap". */
export function dealDamage(
  text: string,
  { label = "", targets = targetedFigures() }: { label?: string; targets?: Figure[] } = {},
): Promise<AttackMessage | undefined> {
  const { name, weapon } = parseHazard(text, label);
  return attack({
    attacker: null,
    weapon: { id: "", name, system: weapon },
    targets,
    ...(name === "" && { title: { key: "BS.Hazard.Title" } }),
  });
}
