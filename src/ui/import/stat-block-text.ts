import { statBlockOf, type StatBlock } from "../../hero-designer/stat-block.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";

/** An actor's figures as plain text, for a forum post or a GM's notes. */
export function statBlockText(actor: Actor.Implementation): string {
  const { characteristics, attacks, armor } = statBlockOf(actor.plain, currentRuleset());
  const figures = Object.entries(characteristics).map(([name, value]) => `${name} ${value}`);
  const attackLines = attacks.map(({ name, dice, kind }) =>
    t(`BS.Import.Block.Attack.${kind}`, { name, dice }),
  );
  return [
    `${actor.name}\n${figures.join(", ")}`,
    ...section(t("BS.Import.Block.Attacks"), attackLines),
    ...section(t("BS.Import.Block.Armor"), armor.map(defenseLine)),
  ].join("\n\n");
}

function section(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [[heading, ...lines].join("\n")] : [];
}

function defenseLine({ name, rpd, red, active, locations, activation }: StatBlock["armor"][number]): string {
  return [
    t("BS.Import.Block.Defense", { name, rpd, red }),
    ...(locations.length > 0 ? [t("BS.Import.Block.Locations", { locations: locations.join(", ") })] : []),
    ...(activation > 0 ? [t("BS.Import.Block.Activation", { roll: activation })] : []),
    ...(active ? [] : [t("BS.Import.Block.Off")]),
  ].join("; ");
}
