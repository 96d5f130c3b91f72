import type { WeaponData } from "../../data/weapon.ts";
import { range } from "../../numbers.ts";
import { faceCount, kindOfDie, readDie, type Dice } from "../dice.ts";
import { countDie, finishCount, type Count } from "../roll.ts";

export const FACES = range(1, 6);
/** Table cells times dice. It allows about 100d6 of Normal damage, in a few hundredths of a second. */
const MOST_WORK = 13_000_000;

export interface Likely<Value> {
  value: Value;
  chance: number;
}

/** Each whole number's chance, by index. */
export type Spread = number[];

export function addChance(spread: Spread, amount: number, chance: number): void {
  while (spread.length <= amount) spread.push(0);
  spread[amount] = (spread[amount] ?? 0) + chance;
}

/** The sum of two spreads, with everything from `cap` up gathered at `cap`. */
export function combined(first: Spread, second: Spread, cap = Infinity): Spread {
  const spread: Spread = [];
  first.forEach((chance, amount) => {
    if (chance === 0) return;
    second.forEach((other, more) => {
      addChance(spread, Math.min(cap, amount + more), chance * other);
    });
  });
  return spread;
}

export function totalsOfDice(count: number): Spread {
  const die = [0, ...FACES.map(() => 1 / FACES.length)];
  return range(1, count).reduce<Spread>((spread) => combined(spread, die), [1]);
}

/**
 * Every way that the dice can count, with its chance. Null if there are too many.
 * A count is packed into one table index, so that adding a die is adding an offset.
 */
export function countsOf(weapon: WeaponData, dice: Dice): Likely<Count>[] | null {
  const rolled = faceCount(dice);
  const killing = weapon.kind === "killing";
  const totals = 6 * rolled + 1;
  const bodies = !killing || weapon.penetrating > 0 ? 2 * rolled + 1 : 1;
  const halves = weapon.reducedPenetration ? (killing ? 3 : 1) * rolled + 1 : 1;
  const cells = totals * bodies * halves;
  if (cells * rolled > MOST_WORK) return null;
  const pack = ({ total, normalBody, firstHalf }: Count): number =>
    total + totals * ((bodies > 1 ? normalBody : 0) + bodies * (halves > 1 ? firstHalf : 0));

  const table = new Float64Array(cells);
  table[0] = 1;
  let last = 0;
  for (let index = 0; index < rolled; index++) {
    const offsets = FACES.map((face) =>
      pack(countDie(weapon, dice, readDie(kindOfDie(dice, index), face), index)),
    );
    addDie(table, last, offsets);
    last += Math.max(...offsets);
  }

  const counts: Likely<Count>[] = [];
  table.forEach((chance, cell) => {
    if (chance === 0) return;
    const rest = Math.floor(cell / totals);
    const count = { total: cell % totals, normalBody: rest % bodies, firstHalf: Math.floor(rest / bodies) };
    counts.push({ value: finishCount(weapon, dice, count), chance });
  });
  return counts;
}

/** Works down from the last cell in use, so that no chance is moved twice. */
function addDie(table: Float64Array, last: number, offsets: readonly number[]): void {
  for (let cell = last; cell >= 0; cell--) {
    const share = (table[cell] ?? 0) / offsets.length;
    if (share === 0) continue;
    table[cell] = 0;
    for (const offset of offsets) table[cell + offset] = (table[cell + offset] ?? 0) + share;
  }
}
