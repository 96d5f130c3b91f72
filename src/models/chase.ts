import { LUCK_LIMITS, MODES, MOST_WINS, newChase, OBSTACLE_TARGETS, SIDES } from "../rules/chase/state.ts";
import type { Table } from "../rules/chase/state.ts";
import type { Step } from "../rules/chase/steps.ts";
import { choice, count, flag, group, integer, json, list, text } from "./fields.ts";

declare module "./configuration.ts" {
  interface ItemModels {
    chase: typeof ChaseModel;
  }
  interface MessageModels {
    chase: typeof ChaseCardModel;
  }
}

export type ChaseItem = Item.OfType<"chase">;

/** How to show someone who has been in a chase, even after they are deleted. */
export interface Face {
  /** The actor's UUID. */
  id: string;
  /** Its token's UUID, or blank. */
  token: string;
  name: string;
  /** Whether players could read the name. */
  known: boolean;
}

/** A step whose costs and cards are still to be written, or to be taken back. */
export interface Debt {
  step: Step;
  undo: boolean;
}

const faces = () => list(group({ id: text(), token: text(), name: text(), known: flag() }));

const schema = () => {
  const initial = newChase();
  return {
    description: text(),
    winsNeeded: integer(initial.winsNeeded, { min: 1, max: MOST_WINS }),
    luckLimit: choice(LUCK_LIMITS, initial.luckLimit),
    roster: list(group({ id: text(), side: choice(SIDES, "quarry"), mode: choice(MODES, "foot") })),
    obstacles: list(
      group({
        id: text(),
        name: text(),
        difficulty: count(),
        against: choice(OBSTACLE_TARGETS, "both"),
        round: count(),
      }),
    ),
    steps: list(json<Step>()),
    // A list of one once the chase has begun, because a list is replaced whole where an object would be merged.
    tables: list(json<Table>()),
    serial: count(),
    faces: faces(),
    debts: list(json<Debt>()),
  };
};

export class ChaseModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Item.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}

const cardSchema = () => ({ chaseId: text(), title: text(), steps: list(json<Step>()), faces: faces() });

export class ChaseCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }
}
