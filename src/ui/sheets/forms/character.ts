import { AUTOMATONS, newCharacterData, type CharacterData } from "../../../rules/data/actor.ts";
import { CHARACTERISTICS, EDITIONS, type Characteristic } from "../../../rules/data/characteristic.ts";
import { number, override, prose, select, within, type Field } from "./field.ts";
import type { Form } from "./form.ts";

export function characteristicField(key: Characteristic): Field<CharacterData> {
  return within("characteristics", override(key, { min: -999, max: 9999, fractional: key === "leaping" }), {
    label: `BS.Characteristic.${key}`,
    hint: `BS.Sheet.Meaning.${key}`,
  });
}

export const CHARACTER_FORM: Form<CharacterData> = {
  blank: newCharacterData(),
  sections: {
    characteristics: CHARACTERISTICS.map(characteristicField),
    build: [
      select("edition", EDITIONS, (edition) => `BS.Setting.ruleset.${edition}`),
      select("automaton", AUTOMATONS, (automaton) => `BS.Choice.automaton.${automaton}`),
      number("strPerEnd", { min: 1, max: 999 }),
    ],
    prose: [prose("notes")],
  },
};
