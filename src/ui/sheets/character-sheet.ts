import { POOLS_BY_TYPE } from "../../models/actor.ts";
import type { Character } from "../../rules/data/actor.ts";
import { CHASE_FIELDS, CHASE_TAB, chaseTabContext } from "../chase/tab.ts";
import { poolBar } from "../partials/pool-bar.ts";
import { actorParts, TabbedActorSheet, type Layout } from "./actor-sheet.ts";
import { CHARACTER_PRESSES } from "./character-presses.ts";
import { actionsOf } from "./editing.ts";
import { CHARACTER_FORM } from "./forms/character.ts";
import { editor } from "./forms/form.ts";
import { ABILITIES_TAB, COMBAT_TAB, NOTES_TAB, tab } from "./tabs.ts";
import { characteristicsView } from "./views/characteristics.ts";
import { characterFigures } from "./views/figures.ts";

function characterOf({ plain }: Actor.Implementation): Character {
  if (plain.type !== "character") throw new Error("This sheet is for characters.");
  return plain;
}

const TABS: Layout["tabs"] = [
  COMBAT_TAB,
  tab("characteristics", (actor) => characteristicsView(characterOf(actor))),
  ABILITIES_TAB,
  { id: "chase", template: CHASE_TAB, view: chaseTabContext },
  NOTES_TAB,
];

const FORM = { ...CHARACTER_FORM, sections: { ...CHARACTER_FORM.sections, chase: CHASE_FIELDS } };

const BUTTONS = [
  { action: "recover", icon: "fa-heart-pulse", label: "BS.Sheet.Recover", hint: "BS.Sheet.RecoverHint" },
  { action: "rest", icon: "fa-bed", label: "BS.Sheet.Rest", hint: "BS.Sheet.RestHint" },
];

export class CharacterSheet extends TabbedActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 790 },
    actions: actionsOf(CHARACTER_PRESSES),
  };

  static override PARTS = actorParts(TABS);

  protected override layout(): Layout {
    const character = characterOf(this.document);
    const pools =
      character.system.automaton === "noStun" ? (["body", "end"] as const) : POOLS_BY_TYPE.character;
    return {
      editor: editor(FORM, character.system),
      header: {
        bars: pools.map((pool) => poolBar(pool, this.document.pools[pool], { editable: this.isEditable })),
        buttons: BUTTONS,
        figures: characterFigures(character),
      },
      tabs: TABS,
    };
  }
}
