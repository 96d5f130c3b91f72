import { diceProblem } from "../../../rules/damage/problems.ts";
import { oddsPlot, type OddsPlot } from "../../odds/context.ts";
import { bodyDiagram } from "../../partials/body-diagram.ts";
import { COVERAGE_PRESETS, coveredRolls } from "../forms/armor.ts";
import { plainAttack } from "./attacks.ts";

/** A weapon in someone's hands is plotted with their STR and levels. */
export function oddsView(item: Item.OfType<"weapon">): OddsPlot | null {
  const weapon = { id: item.id ?? "", name: item.name, system: item.system.toObject() };
  if (diceProblem(weapon.system.dice)) return null;
  return oddsPlot(item.actor ? plainAttack(item.actor, weapon).weapon : weapon.system);
}

export function coverageView(locations: readonly number[], editable: boolean): object {
  return {
    diagram: bodyDiagram(coveredRolls(locations), { editable }),
    presets: Object.entries(COVERAGE_PRESETS).map(([id, rolls]) => ({
      id,
      rolls: rolls.join(" "),
      chosen: rolls.join() === locations.join(),
    })),
  };
}
