import { POOLS_BY_TYPE } from "../../models/actor.ts";
import { VEHICLE_PRESETS } from "../../rules/chase/presets.ts";
import type { Vehicle, VehicleData } from "../../rules/data/actor.ts";
import { isOneOf, keysOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { reached } from "../partials/patch.ts";
import { poolBar } from "../partials/pool-bar.ts";
import { actorParts, TabbedActorSheet, type Layout } from "./actor-sheet.ts";
import { actionsOf, edit, type Press } from "./editing.ts";
import { board, leave, takeSeat, takeWheel } from "./forms/crew.ts";
import { editor } from "./forms/form.ts";
import { VEHICLE_FORM } from "./forms/vehicle.ts";
import { closeMenu, type ActorWindow } from "./presses.ts";
import { ABILITIES_TAB, COMBAT_TAB, NOTES_TAB, tab } from "./tabs.ts";
import { vehicleHeaderFigures } from "./views/figures.ts";
import { vehicleView } from "./views/vehicle.ts";

function vehicleOf({ plain }: Actor.Implementation): Vehicle {
  if (plain.type !== "vehicle") throw new Error("This sheet is for vehicles.");
  return plain;
}

const TABS: Layout["tabs"] = [
  tab("vehicle", (actor) => vehicleView(vehicleOf(actor).system)),
  COMBAT_TAB,
  ABILITIES_TAB,
  NOTES_TAB,
];

function editVehicle(actor: Actor.Implementation, plan: (vehicle: VehicleData) => object): Promise<unknown> {
  return edit(actor, () => ({ system: plan(vehicleOf(actor).system) }));
}

function moveCrew(move: typeof board): Press<ActorWindow> {
  return ({ document }, button) => {
    const uuid = button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
    closeMenu(button);
    return editVehicle(document, (vehicle) => move(vehicle, uuid));
  };
}

export class VehicleSheet extends TabbedActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 560, height: 700 },
    actions: actionsOf<ActorWindow>({
      board: moveCrew(board),
      leave: moveCrew(leave),
      takeSeat: moveCrew(takeSeat),
      takeWheel: moveCrew(takeWheel),
      usePreset: ({ document }, { dataset: { preset } }) =>
        isOneOf(keysOf(VEHICLE_PRESETS), preset) &&
        editVehicle(document, () => ({ ...VEHICLE_PRESETS[preset] })),
    }),
  };

  static override PARTS = actorParts(TABS);

  protected override layout(): Layout {
    const vehicle = vehicleOf(this.document);
    const style = { editable: this.isEditable, stopsAtZero: true };
    return {
      editor: editor(VEHICLE_FORM, vehicle.system),
      header: {
        bars: POOLS_BY_TYPE.vehicle.map((pool) => poolBar(pool, this.document.pools[pool], style)),
        figures: vehicleHeaderFigures(vehicle),
      },
      tabs: TABS,
    };
  }

  /** A character dropped on the driver takes the wheel; dropped anywhere else, the first free place. */
  protected override async _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<null> {
    if (!this.isEditable) return null;
    const move = reached(this.element.querySelectorAll("[data-wheel]"), event) ? takeWheel : board;
    await editVehicle(this.document, (vehicle) => {
      if (!actor.isType("character") || actor.pack) throw new Refusal("BS.Sheet.Crew.NotACharacter");
      return move(vehicle, actor.uuid);
    });
    return null;
  }
}
