import { AUTOMATONS, newCharacterData } from "../rules/data/actor.ts";
import { CHARACTERISTICS, EDITIONS } from "../rules/data/characteristic.ts";
import { CHASE_SKILLS, RACES } from "../rules/data/runner.ts";
import { choice, count, flag, group, groupOf, integer, optionalNumber, text } from "./fields.ts";
import { playStateFields, poolField } from "./play-state.ts";

const schema = () => {
  const initial = newCharacterData();
  return {
    ...playStateFields(),
    edition: choice(EDITIONS, initial.edition),
    // 5e Leaping may hold half an inch.
    characteristics: groupOf(CHARACTERISTICS, (key) => optionalNumber({ integer: key !== "leaping" })),
    stun: poolField(),
    end: poolField(),
    automaton: choice(AUTOMATONS, initial.automaton),
    strPerEnd: integer(initial.strPerEnd, { min: 1 }),
    chase: group({
      physical: count(0, 3),
      ranks: groupOf(CHASE_SKILLS, () => count(0, 7)),
      luck: count(),
      prc: count(),
      race: choice(RACES, initial.chase.race),
      djinnForm: flag(),
      flies: flag(),
    }),
    notes: text(),
  };
};

export class CharacterModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Actor.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
