import { basesOf } from "../../rules/characteristics.ts";
import { newCharacterData, type CharacterData } from "../../rules/data/actor.ts";
import { CHARACTERISTICS, PRIMARIES, type Edition } from "../../rules/data/characteristic.ts";
import { recordOf } from "../../rules/numbers.ts";
import type { Purchase } from "../file/purchases.ts";

/** The levels bought of a characteristic, by Hero Designer's name for it. */
export type Bought = (name: string) => number;

const UNBOUGHT = recordOf(PRIMARIES, () => 0);

/** What had no points spent on it is left to follow its formula. */
export function readCharacter(edition: Edition, bought: Bought, purchases: Purchase[]): CharacterData {
  const starting = basesOf(edition, UNBOUGHT);
  const bases = basesOf(
    edition,
    recordOf(PRIMARIES, (key) => starting[key] + bought(key.toUpperCase())),
  );
  const characteristics = recordOf(CHARACTERISTICS, (key) => {
    const levels = bought(key.toUpperCase());
    return levels === 0 ? null : bases[key] + levels;
  });
  return newCharacterData({ edition, characteristics, automaton: automatonOf(purchases) });
}

function automatonOf(purchases: Purchase[]): CharacterData["automaton"] {
  const options = purchases
    .filter(({ entry }) => entry.xmlid === "AUTOMATON")
    .map(({ entry }) => entry.option);
  if (options.some((option) => option.startsWith("NOSTUN"))) return "noStun";
  return options.includes("CANNOTBESTUNNED") ? "cannotBeStunned" : "none";
}
