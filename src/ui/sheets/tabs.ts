import { sheetTemplate } from "./live-sheet.ts";
import { abilityGroups } from "./views/abilities.ts";
import { combatView } from "./views/combat.ts";
import { woundLog } from "./views/wounds.ts";

export interface Tab {
  id: string;
  template: string;
  view: (actor: Actor.Implementation) => object;
}

export function tab(id: string, view: Tab["view"]): Tab {
  return { id, template: sheetTemplate(id), view };
}

export const COMBAT_TAB = tab("combat", combatView);
export const ABILITIES_TAB = tab("abilities", ({ plain }) => ({ groups: abilityGroups(plain) }));
export const NOTES_TAB = tab("notes", ({ plain }) => ({ wounds: woundLog(plain) }));
