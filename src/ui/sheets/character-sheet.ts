import { poolBar } from "../partials/pool-bar.ts";
import { actorParts, TabbedActorSheet, type Layout } from "./actor-sheet.ts";
import { CHARACTER_PRESSES } from "./character-presses.ts";
import { actionsOf } from "./editing.ts";
import { CHARACTER_FORM } from "./forms/character.ts";
import { editor } from "./forms/form.ts";
import { sheetTemplate } from "./live-sheet.ts";
import { abilityGroups } from "./views/abilities.ts";
import { armorRows } from "./views/armor.ts";
import { attackRows, maneuverRows } from "./views/attacks.ts";
import { characteristicsView } from "./views/characteristics.ts";
import { characterFigures, defenseFigures } from "./views/figures.ts";
import { levelRows } from "./views/levels.ts";
import { woundLog } from "./views/wounds.ts";

export class CharacterSheet extends TabbedActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 760 },
    actions: actionsOf(CHARACTER_PRESSES),
  };

  static override PARTS = actorParts(["characteristics", "abilities"].map(sheetTemplate));

  protected override layout(): Layout {
    const actor = this.document;
    const { plain, pools } = actor;
    if (plain.type !== "character") throw new Error("This sheet is for characters.");
    return {
      editor: editor(CHARACTER_FORM, plain.system),
      header: {
        bars: (["body", "stun", "end"] as const).map((pool) =>
          poolBar(pool, pools[pool], { editable: this.isEditable }),
        ),
        figures: characterFigures(plain),
      },
      tabs: [
        {
          id: "combat",
          template: sheetTemplate("combat"),
          view: () => ({
            martial: true,
            attacks: attackRows(actor),
            maneuvers: maneuverRows(actor),
            levels: levelRows(plain),
            armor: armorRows(actor),
            totals: defenseFigures(plain),
          }),
        },
        {
          id: "characteristics",
          template: sheetTemplate("characteristics"),
          view: () => characteristicsView(plain),
        },
        {
          id: "abilities",
          template: sheetTemplate("abilities"),
          view: () => ({ groups: abilityGroups(plain) }),
        },
        { id: "notes", template: sheetTemplate("notes"), view: () => ({ wounds: woundLog(plain) }) },
      ],
    };
  }
}
