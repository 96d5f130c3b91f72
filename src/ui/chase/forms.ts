import { LARGEST_FIGURE, LONGEST_TEXT } from "../../actions/chase/requests.ts";
import {
  LUCK_LIMITS,
  MOST_WINS,
  newChase,
  OBSTACLE_TARGETS,
  type Chase,
  type Obstacle,
} from "../../rules/chase/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import { number, prose, select, text, type Field } from "../sheets/forms/field.ts";
import type { Form } from "../sheets/forms/form.ts";

export function labelled(id: string): { label: string; hint: string } {
  return { label: `BS.Chase.Field.${id}.Label`, hint: `BS.Chase.Field.${id}.Hint` };
}

export type Preparation = Pick<Chase, "winsNeeded" | "luckLimit"> & { description: string };

export const CHASE_FORM: Form<Preparation> = {
  blank: { ...newChase(), description: "" },
  sections: {
    rules: [
      number("winsNeeded", { min: 1, max: MOST_WINS }, labelled("winsNeeded")),
      select("luckLimit", LUCK_LIMITS, (limit) => `BS.Chase.LuckLimit.${limit}`, labelled("luckLimit")),
    ],
    prose: [{ ...prose<Preparation, "description">("description"), ...labelled("description") }],
  },
};

export function readWords(typed: string): string {
  if (typed.trim().length > LONGEST_TEXT)
    throw new Refusal("BS.Chase.Refusal.TooLong", { most: LONGEST_TEXT });
  return typed.trim();
}

export const OBSTACLE_FIELDS: Field<Obstacle>[] = [
  { ...text<Obstacle, "name">("name", readWords), ...labelled("obstacle") },
  number("difficulty", { min: 0, max: LARGEST_FIGURE }, labelled("difficulty")),
  select("against", OBSTACLE_TARGETS, (side) => `BS.Chase.Side.${side}`, labelled("against")),
];

const round: Field<Obstacle> = number("round", { min: 0, max: LARGEST_FIGURE }, labelled("round"));
export const PREPARED_OBSTACLE_FIELDS = [
  ...OBSTACLE_FIELDS,
  {
    ...round,
    show: (obstacle: Obstacle) => (obstacle.round === 0 ? "" : String(obstacle.round)),
    placeholder: () => "–",
  },
];

export function newObstacle(): Obstacle {
  return { id: foundry.utils.randomID(), name: "", difficulty: 4, against: "both", round: 0 };
}
