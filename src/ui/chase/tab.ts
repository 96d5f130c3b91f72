import * as v from "valibot";
import { defineEdit } from "../../actions/edit.ts";
import { guarded } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import {
  canChaseInFlight,
  HIGHEST_VALUE,
  markValue,
  pointsLeft,
  refresh,
  valuesOf,
} from "../../rules/chase/values.ts";
import type { CharacterData } from "../../rules/data/actor.ts";
import { CHASE_SKILLS, RACES, type ChaseSkill, type RunnerData } from "../../rules/data/runner.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { check, number, select, within, type Field } from "../sheets/forms/field.ts";
import { fieldView, type FieldView } from "../sheets/forms/form.ts";
import { labelled } from "./forms.ts";

export const CHASE_TAB = templatePath("chase/tab");

const own = (field: Field<RunnerData>): Field<CharacterData> => within("chase", field, labelled(field.path));
const ofRace = (race: RunnerData["race"], field: Field<RunnerData>): Field<CharacterData> => ({
  ...own(field),
  when: ({ chase }) => chase.race === race,
});
const rank = (skill: ChaseSkill): Field<CharacterData> =>
  within("chase", within("ranks", number(skill, { min: 0, max: HIGHEST_VALUE })), labelled(skill));

const PHYSICAL = own(number("physical", { min: 0, max: 3 }));
const POINTS = {
  luck: own(number("luck", { min: 0, max: 99 })),
  prc: own(number("prc", { min: 0, max: 99 })),
};
const KINDRED = [
  own(select("race", RACES, (race) => `BS.Chase.Race.${race}`)),
  ofRace("elf", check("djinnForm")),
  ofRace("shadow", check("flies")),
];

/** The tab's inputs, for the sheet to save. */
export const CHASE_FIELDS = [PHYSICAL, ...CHASE_SKILLS.map(rank), POINTS.luck, POINTS.prc, ...KINDRED];

export function chaseTabContext({ plain }: Actor.Implementation): object {
  if (plain.type !== "character") return {};
  const { system } = plain;
  const view = (field: Field<CharacterData>): FieldView => fieldView(field, system);
  return {
    physical: view(PHYSICAL),
    points: (["luck", "prc"] as const).map((id) => ({
      field: view(POINTS[id]),
      left: pointsLeft(system, id),
    })),
    skills: CHASE_SKILLS.map((id) => ({ id, field: view(rank(id)), values: valuesOf(system, id) })),
    kindred: KINDRED.filter(({ when }) => when?.(system) ?? true).map(view),
    flies: canChaseInFlight(system.chase),
    fresh: Object.keys(refresh(system).used ?? {}).length === 0,
  };
}

const requestRefresh = defineEdit("refreshChase", v.null(), (current) => {
  const change = current.type === "character" ? refresh(current.system) : {};
  return Object.keys(change.used ?? {}).length > 0 ? change : null;
});

const requestMark = defineEdit(
  "markValue",
  v.object({
    skill: v.picklist(CHASE_SKILLS),
    value: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(HIGHEST_VALUE)),
    spent: v.boolean(),
  }),
  (current, { skill, value, spent }) =>
    current.type === "character" ? markValue(current.system, skill, value, spent) : null,
);

export const CHASE_TAB_ACTIONS: Record<
  string,
  (actor: Actor.Implementation, button: HTMLElement) => Promise<void>
> = {
  refreshChase: (actor) => guarded(() => requestRefresh(actor, null)),
  markValue: (actor, { dataset: { skill, value }, ariaPressed }) =>
    guarded(async () => {
      if (isOneOf(CHASE_SKILLS, skill))
        await requestMark(actor, { skill, value: Number(value), spent: ariaPressed !== "true" });
    }),
};
