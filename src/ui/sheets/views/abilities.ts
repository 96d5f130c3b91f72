import { signed, t } from "../../../platform/i18n.ts";
import { skillRoll } from "../../../rules/combat/acting/rolls.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import type { Owned } from "../../../rules/data/item.ts";
import { POWER_CATEGORIES, type PowerData } from "../../../rules/data/power.ts";
import type { SkillData } from "../../../rules/data/skill.ts";
import { figure, joined, type Row } from "./rows.ts";

interface Ability extends Omit<Row, "img"> {
  group: string;
  detail: string;
  roll?: { needed: number };
  switchable?: boolean;
  active?: boolean;
}

/** Items with no group under their own kind, then each framework, list or compound power. */
export function abilityGroups(actor: PlainActor): { title: string; rows: Ability[] }[] {
  const abilities = [
    ...actor.skills.map((skill) => ({ kind: "BS.Sheet.Skills", row: skillRow(actor, skill) })),
    ...POWER_CATEGORIES.flatMap((category) =>
      actor.powers
        .filter(({ system }) => system.category === category)
        .map((power) => ({ kind: `BS.Sheet.Category.${category}`, row: powerRow(power) })),
    ),
  ];
  const groups = new Map<string, Ability[]>();
  for (const { kind, row } of abilities.toSorted((a, b) => Number(!!a.row.group) - Number(!!b.row.group))) {
    const title = row.group || t(kind);
    const rows = groups.get(title) ?? [];
    groups.set(title, rows);
    rows.push(row);
  }
  if (groups.size === 0) groups.set(t("BS.Sheet.Skills"), []);
  return [...groups].map(([title, rows]) => ({ title, rows }));
}

function skillRow(actor: PlainActor, { id, name, system }: Owned<SkillData>): Ability {
  const { kind, group, levels, scope, characteristic } = system;
  if (kind !== "roll") {
    const bought = figure(`BS.Choice.skill.${kind}`, signed(levels));
    return { id, name, group, detail: joined([bought, t(`BS.Choice.scope.${scope}`)]) };
  }
  const detail = characteristic ? t(`BS.Characteristic.${characteristic}`) : "";
  const needed = skillRoll(actor, system);
  // A vehicle makes no rolls of its own.
  if (actor.type === "vehicle") return { id, name, group, detail: `${needed}-` };
  return { id, name, group, detail, roll: { needed } };
}

function powerRow({ id, name, system }: Owned<PowerData>): Ability {
  const { group, category, bonuses, end, active, slot, lightningReflexes, description } = system;
  const figures = bonuses.map(({ characteristic, amount }) =>
    figure(`BS.Characteristic.${characteristic}`, signed(amount)),
  );
  return {
    id,
    name,
    group,
    detail: joined([...figures, end > 0 && t("BS.Sheet.Upkeep", { end }), description.split("\n", 1)[0]]),
    switchable: bonuses.length > 0 || end > 0 || lightningReflexes > 0 || slot !== "" || category === "power",
    active,
  };
}
