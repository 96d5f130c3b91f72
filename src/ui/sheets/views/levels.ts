import { t } from "../../../platform/i18n.ts";
import { levelsOf } from "../../../rules/combat/acting/levels.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { LEVEL_USES } from "../../../rules/data/skill.ts";
import { joined } from "./rows.ts";

interface LevelsRow {
  id: string;
  name: string;
  detail: string;
  uses: { use: string; count: number }[];
}

export function levelRows({ skills }: PlainActor): LevelsRow[] {
  return skills
    .filter(({ system }) => system.kind === "levels")
    .map(({ id, name, system }) => ({
      id,
      name,
      detail: system.scope === "named" ? joined(system.attacks) : t(`BS.Choice.scope.${system.scope}`),
      uses: (system.ocvOnly ? (["ocv"] as const) : LEVEL_USES).map((use) => ({
        use,
        count: levelsOf(system)[use],
      })),
    }));
}
