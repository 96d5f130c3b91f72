import type { ArmorData } from "../../../rules/data/armor.ts";
import { bodyDiagram, type BodyDiagram } from "../../partials/body-diagram.ts";
import { t } from "../../../platform/i18n.ts";
import { ARMOR_FORM } from "../forms/armor.ts";
import { figure, joined, optionsInUse, rowOf, type Row } from "./rows.ts";

interface ArmorRow extends Row {
  active: boolean;
  detail: string;
  figures: string;
  diagram: BodyDiagram | null;
}

export function armorRows(actor: Actor.Implementation): ArmorRow[] {
  return actor.plain.armor.map((armor) => {
    const { active, locations } = armor.system;
    const diagram = locations.length > 0 ? bodyDiagram(locations) : null;
    const covered = diagram?.zones.filter(({ marked }) => marked !== "none") ?? [];
    return {
      ...rowOf(actor, armor),
      active,
      diagram,
      figures: resistantFigures(armor.system),
      detail: joined([
        covered.map(({ id }) => t(`BS.Location.${id}`)).join(", "),
        ...optionsInUse(ARMOR_FORM, armor.system, ["slot"]),
      ]),
    };
  });
}

function resistantFigures({ rpd, red }: ArmorData): string {
  return joined([rpd > 0 && figure("BS.Field.rpd.Label", rpd), red > 0 && figure("BS.Field.red.Label", red)]);
}
