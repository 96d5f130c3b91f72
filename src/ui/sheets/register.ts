import { SYSTEM_ID } from "../../platform/system.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { ITEM_TYPES, ItemFormSheet } from "./item-sheet.ts";
import { VehicleSheet } from "./vehicle-sheet.ts";

export function registerSheets(): void {
  Hooks.once("init", () => {
    const { DocumentSheetConfig } = foundry.applications.apps;
    const common = { makeDefault: true, label: "BS.Sheet.Label" };
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...common, types: ["character"] });
    DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, VehicleSheet, { ...common, types: ["vehicle"] });
    DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ItemFormSheet, { ...common, types: [...ITEM_TYPES] });
  });
}
