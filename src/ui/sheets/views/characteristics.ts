import { decimal } from "../../../platform/i18n.ts";
import { COSTS, figureCharacteristics } from "../../../rules/characteristics.ts";
import { characteristicRoll } from "../../../rules/combat/acting/rolls.ts";
import type { Character } from "../../../rules/data/actor.ts";
import {
  COMBAT_VALUES,
  FIGURED,
  MOVEMENTS,
  PRIMARIES,
  type Characteristic,
} from "../../../rules/data/characteristic.ts";
import { isOneOf } from "../../../rules/numbers.ts";
import { characteristicField } from "../forms/character.ts";
import { fieldView, type FieldView } from "../forms/form.ts";

const ROLLED = ["str", "dex", "con", "body", "int", "ego", "pre"] as const;

interface Line extends FieldView {
  key: Characteristic;
  /** False where the edition works it out and does not sell it. */
  bought: boolean;
  total: string;
  /** Powers, Drains or Aids have changed it. */
  altered: boolean;
  /** Empty when it is free. */
  cost: string;
}

interface Table {
  title: string;
  lines: Line[];
  rolls: { key: Characteristic; needed: number }[];
}

export function characteristicsView(character: Character): { columns: Table[][]; totalCost: string } {
  const { edition } = character.system;
  const { bases, own, values, costs, totalCost } = figureCharacteristics(character);
  const bought = (key: Characteristic): boolean => COSTS[edition][key] !== null;

  const table = (title: string, keys: readonly Characteristic[]): Table => ({
    title,
    lines: keys
      .filter((key) => bought(key) || isOneOf(COMBAT_VALUES, key))
      .map((key) => ({
        ...fieldView(characteristicField(key), character.system),
        key,
        placeholder: decimal(bases[key]),
        bought: bought(key),
        total: decimal(values[key]),
        altered: values[key] !== own[key],
        cost: costs[key] === 0 ? "" : decimal(costs[key]),
      })),
    rolls: keys
      .filter((key) => isOneOf(ROLLED, key))
      .map((key) => ({ key, needed: characteristicRoll(values[key]) })),
  });

  return {
    columns: [
      [table("BS.Sheet.Primary", PRIMARIES), table(`BS.Sheet.Movement.${edition}`, MOVEMENTS)],
      [table("BS.Sheet.Secondary", FIGURED), table("BS.Sheet.CombatValues", COMBAT_VALUES)],
    ],
    totalCost: decimal(totalCost),
  };
}
