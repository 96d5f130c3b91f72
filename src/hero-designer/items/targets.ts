import { CHARACTERISTICS, type Characteristic } from "../../rules/data/characteristic.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { lookUp } from "../file/entry.ts";

const FULL_NAMES: Record<string, Characteristic> = {
  strength: "str",
  dexterity: "dex",
  constitution: "con",
  intelligence: "int",
  presence: "pre",
  comeliness: "com",
  "physical defense": "pd",
  "energy defense": "ed",
  speed: "spd",
  recovery: "rec",
  endurance: "end",
};
const BETWEEN = /[,;/&+>()]|\b(?:and|or|to|into)\b/;
const FILLER = /^(?:|s|aid|drain|heal|healing|only|own|self|simultaneously|target|the)$/;

/**
 * What an adjustment's free text names, in order. Null stands for anything that is no characteristic, such as
 * the power "Body Armor".
 */
export function targetsIn(input: string): (Characteristic | null)[] {
  return input
    .toLowerCase()
    .split(BETWEEN)
    .flatMap((piece) => {
      const words = piece.split(/[^a-z]+/).filter((word) => !FILLER.test(word));
      const named = words.map(characteristicNamed);
      return named.includes(null) ? [characteristicNamed(words.join(" "))] : named;
    });
}

function characteristicNamed(name: string): Characteristic | null {
  return isOneOf(CHARACTERISTICS, name) ? name : (lookUp(FULL_NAMES, name) ?? null);
}
