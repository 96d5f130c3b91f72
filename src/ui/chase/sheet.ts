import { chaseOf, nameIn, requireChase } from "../../actions/chase/stage.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { templatePath } from "../../platform/system.ts";
import { positionOf } from "../../rules/chase/position.ts";
import { SIDES, type Obstacle } from "../../rules/chase/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Control } from "../partials/patch.ts";
import { actionsOf, edit, saveControl } from "../sheets/editing.ts";
import { editor, fieldView } from "../sheets/forms/form.ts";
import { LiveItemSheet, type Context, type RenderOptions } from "../sheets/live-item-sheet.ts";
import { COMMON_TEMPLATES } from "../sheets/live-sheet.ts";
import { acceptDrops } from "./drops.ts";
import { CHASE_FORM, newObstacle, PREPARED_OBSTACLE_FIELDS } from "./forms.ts";
import { openChase } from "./open.ts";

/** Where a GM prepares a chase. It is played in the chase window. */
export class ChaseSheet extends LiveItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bs-chase-sheet"],
    position: { width: 560 },
    actions: actionsOf<ChaseSheet>({
      openChase: async (sheet) => {
        if (sheet.document.pack ?? sheet.document.actor) throw new Refusal("BS.Chase.Refusal.NotInWorld");
        await Promise.all([openChase(requireChase(sheet.document.id ?? "")), sheet.close()]);
      },
      addObstacle: (sheet) => editObstacles(sheet.#chase, (obstacles) => [...obstacles, newObstacle()]),
      removeObstacle: (sheet, button) =>
        editObstacles(sheet.#chase, (obstacles) => obstacles.filter(({ id }) => id !== obstacleAt(button))),
    }),
  };

  static override PARTS = { sheet: { template: templatePath("chase/sheet"), templates: COMMON_TEMPLATES } };

  get #chase(): ChaseItem {
    const item = this.document;
    if (!item.isType("chase")) throw new Error("This sheet is for chases.");
    return item;
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<Context> {
    const item = this.#chase;
    const context = Object.assign(await super._prepareContext(options), { name: item.name, img: item.img });
    return game.user.isGM ? Object.assign(context, preparationOf(item)) : context;
  }

  protected override save(control: Control): Promise<unknown> {
    return save(this.#chase, control);
  }

  protected override listen(): void {
    acceptDrops(this.element, this.#chase);
  }
}

function preparationOf(item: ChaseItem): object {
  const { participants } = positionOf(chaseOf(item));
  return {
    form: editor(CHASE_FORM, item.system).view().sections,
    sides: SIDES.toReversed().map((side) => ({
      side,
      names: participants
        .filter((entry) => entry.side === side)
        .map(({ id }) => nameIn(item.system.faces, id)),
    })),
    obstacles: item.system.obstacles.map((obstacle) => ({
      id: obstacle.id,
      fields: PREPARED_OBSTACLE_FIELDS.map((field) => ({
        ...fieldView(field, obstacle),
        name: `${obstacle.id}-${field.path}`,
      })),
    })),
  };
}

function obstacleAt(element: HTMLElement): string | undefined {
  return element.closest<HTMLElement>("[data-obstacle]")?.dataset.obstacle;
}

function editObstacles(item: ChaseItem, next: (obstacles: Obstacle[]) => Obstacle[]): Promise<unknown> {
  return edit(item, () => ({ system: { obstacles: next(item.system.toObject().obstacles) } }));
}

function save(item: ChaseItem, control: Control): Promise<unknown> {
  const id = obstacleAt(control);
  if (!id) return saveControl(item, control, () => editor(CHASE_FORM, item.system.toObject()));
  const { name, value } = control;
  const field = PREPARED_OBSTACLE_FIELDS.find(({ path }) => name === `${id}-${path}`);
  return editObstacles(item, (obstacles) =>
    obstacles.map((obstacle) => (obstacle.id === id && field ? field.set(obstacle, value) : obstacle)),
  );
}
