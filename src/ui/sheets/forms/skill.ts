import { LEVEL_SCOPES, newSkill, SKILL_KINDS, type SkillData } from "../../../rules/data/skill.ts";
import { ANY_CHARACTERISTIC, characteristicLabel, grouping, MODIFIER } from "./common.ts";
import { check, lines, named, number, prose, select } from "./field.ts";
import type { Form } from "./form.ts";

const isRolled = ({ kind }: SkillData): boolean => kind === "roll";

export const SKILL_FORM: Form<SkillData> = {
  blank: newSkill(),
  sections: {
    main: [
      select("kind", SKILL_KINDS, (kind) => `BS.Choice.skill.${kind}`, named("skillKind")),
      select("characteristic", ANY_CHARACTERISTIC, characteristicLabel, { when: isRolled }),
      number("baseRoll", MODIFIER, { when: (skill) => isRolled(skill) && skill.characteristic === null }),
      number("levels", MODIFIER),
      select("scope", LEVEL_SCOPES, (scope) => `BS.Choice.scope.${scope}`, {
        when: (skill) => !isRolled(skill),
      }),
      lines("attacks", { when: (skill) => !isRolled(skill) && skill.scope === "named" }),
    ],
    switches: [
      check("ocvOnly", { when: ({ kind }) => kind === "levels" }),
      check("stabilizes", { when: isRolled }),
    ],
    prose: [prose("description")],
  },
  options: [grouping()],
};
