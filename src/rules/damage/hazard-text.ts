import { newWeapon, type WeaponData } from "../data/weapon.ts";
import { Refusal } from "../refusal.ts";
import { formatDice, parseDice } from "./dice.ts";
import { weaponProblem } from "./problems.ts";
import { wordsOf } from "./words.ts";

/** English and Spanish alike, without accents. */
const MEANINGS: [string[], Partial<WeaponData>][] = [
  [["normal", "n"], { kind: "normal" }],
  [["killing", "k", "mortal"], { kind: "killing" }],
  [["physical", "pd", "fisico"], { against: "physical" }],
  [["energy", "ed", "energia", "energetico"], { against: "energy" }],
  [["mental"], { against: "mental" }],
  [["piercing", "ap", "perforante"], { armorPiercing: 1 }],
  [["penetrating", "penetrante"], { penetrating: 1 }],
  [["nnd"], { bypass: "nnd" }],
  [["stun"], { stunOnly: true }],
  [["armor", "armour", "damage", "only", "pip", "dano", "de", "solo", "punto"], {}],
];

/** Letters, with any hyphens between them, other than the d of the dice. */
const WORD = /(?!d(?!\p{L}))\p{L}(?:[\p{L}\p{M}]|-(?=\p{L}))*/giu;

export interface Hazard {
  /** Blank if none was given. */
  name: string;
  weapon: WeaponData;
}

/**
 * Reads damage written as "2d6+1 killing energy # Fire trap". It is Normal and physical unless it says
 * otherwise. The name also serves as its special effects, for Vulnerabilities.
 */
export function parseHazard(text: string, label = ""): Hazard {
  const [formula = "", ...rest] = text.split("#");
  const name = (rest.join("#") || label).trim();
  const dice = parseDice(formula.replace(WORD, " ").replace(/,(?!\d)|[()]/g, " "));

  const fields: Record<string, unknown> & Partial<WeaponData> = {};
  for (const word of formula.match(WORD)?.flatMap((run) => run.split("-")) ?? []) {
    const meaning = MEANINGS.find(([words]) => words.includes(wordsOf(word).join("")))?.[1];
    if (!meaning) throw new Refusal("BS.Hazard.UnknownWord", { word });
    const contradicts = Object.entries(meaning).some(([key, value]) => (fields[key] ?? value) !== value);
    if (contradicts) throw new Refusal("BS.Hazard.Contradiction", { word });
    Object.assign(fields, meaning);
  }
  const weapon = newWeapon({ kind: "normal", dice: formatDice(dice), tags: name, ...fields });
  const problem = weaponProblem(weapon);
  if (problem) throw new Refusal(problem.key, problem.data);
  return { name, weapon };
}
