import { Refusal } from "../../rules/refusal.ts";
import { VEHICLE_PRESETS } from "../../rules/chase/presets.ts";
import type { VehicleData } from "../../rules/data/actor.ts";
import { isOneOf, keysOf } from "../../rules/numbers.ts";
import { reached } from "../partials/patch.ts";
import { poolBar } from "../partials/pool-bar.ts";
import { actorParts, TabbedActorSheet, type Layout } from "./actor-sheet.ts";
import { actionsOf, edit, type Press } from "./editing.ts";
import { board, leave, takeSeat, takeWheel } from "./forms/crew.ts";
import { editor } from "./forms/form.ts";
import { VEHICLE_FORM } from "./forms/vehicle.ts";
import { sheetTemplate } from "./live-sheet.ts";
import type { ActorWindow } from "./presses.ts";
import { armorRows } from "./views/armor.ts";
import { attackRows } from "./views/attacks.ts";
import { crewView } from "./views/crew.ts";
import { defenseFigures, vehicleHeaderFigures } from "./views/figures.ts";
import { figure, joined } from "./views/rows.ts";
import { woundLog } from "./views/wounds.ts";

function editVehicle(actor: Actor.Implementation, plan: (vehicle: VehicleData) => object): Promise<unknown> {
  return edit(actor, () => ({ system: actor.plain.type === "vehicle" ? plan(actor.plain.system) : {} }));
}

function moveCrew(move: typeof board): Press<ActorWindow> {
  return ({ document }, button) => {
    const uuid = button.closest<HTMLElement>("[data-uuid]")?.dataset.uuid ?? "";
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

  static override PARTS = actorParts([sheetTemplate("vehicle")]);

  protected override layout(): Layout {
    const actor = this.document;
    const { plain, pools } = actor;
    if (plain.type !== "vehicle") throw new Error("This sheet is for vehicles.");
    const { system } = plain;
    return {
      editor: editor(VEHICLE_FORM, system),
      header: {
        bars: (["structure", "body"] as const).map((pool) =>
          poolBar(pool, pools[pool], { editable: this.isEditable, stopsAtZero: true }),
        ),
        figures: vehicleHeaderFigures(plain),
      },
      tabs: [
        {
          id: "vehicle",
          template: sheetTemplate("vehicle"),
          view: () => ({
            presets: presetsView(system),
            crew: crewView(system),
            otherFigures: joined(
              Object.entries(system.otherFigures).map(([name, value]) => figure(name, value)),
            ),
          }),
        },
        {
          id: "combat",
          template: sheetTemplate("combat"),
          view: () => ({
            attacks: attackRows(actor),
            armor: armorRows(actor),
            totals: defenseFigures(plain),
          }),
        },
        { id: "notes", template: sheetTemplate("notes"), view: () => ({ wounds: woundLog(plain) }) },
      ],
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

function presetsView(vehicle: VehicleData): { id: string; label: string; chosen: boolean }[] {
  return Object.entries(VEHICLE_PRESETS).map(([id, preset]) => ({
    id,
    label: `BS.Sheet.Vehicle.Preset.${id}`,
    chosen: keysOf(preset).every((key) => preset[key] === vehicle[key]),
  }));
}
