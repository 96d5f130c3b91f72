import { findFigure, nameFor, portraitFor } from "../../../platform/figures.ts";
import { t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import type { VehicleData } from "../../../rules/data/actor.ts";

interface Member {
  uuid: string;
  name: string;
  img: string;
  drives?: boolean;
}

export function crewView({ driver, passengers }: VehicleData): { members: Member[]; candidates: Member[] } {
  return {
    members: [...(driver ? [{ ...member(driver), drives: true }] : []), ...passengers.map(member)],
    candidates: game.actors.contents
      .filter(
        (actor) =>
          actor.isType("character") && actor.visible && ![driver, ...passengers].includes(actor.uuid),
      )
      .map(({ uuid }) => member(uuid))
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}

function member(uuid: string): Member {
  const figure = findFigure(uuid);
  if (!figure) return { uuid, name: t("BS.Sheet.Crew.Deleted"), img: iconPath("character") };
  return { uuid, name: figure.actor.visible ? figure.actor.name : nameFor(figure), img: portraitFor(figure) };
}
