import type { PlainActor } from "../../data/actor.ts";
import type { ArmorData } from "../../data/armor.ts";
import type { Owned } from "../../data/item.ts";
import { sum } from "../../numbers.ts";
import { covers } from "../defender.ts";
import { extraDice } from "../extra-dice.ts";
import { meetsArmor } from "../layers.ts";
import { locationRoll, type Aim } from "../locations.ts";
import type { DamageOptions, Strike } from "../strike.ts";
import { FACES, totalsOfDice, type Likely } from "./counts.ts";

const MOST_CIRCUMSTANCES = 1024;
const THREE_DICE = totalsOfDice(3);

/** The ways that one more roll can go. */
type Fork = (strike: Strike) => Likely<Partial<Strike>>[];

function activationOf({ id, system }: Owned<ArmorData>): Fork {
  const works = sum(THREE_DICE.slice(0, system.activation + 1));
  const fails = sum(THREE_DICE.slice(system.activation + 1));
  return (strike) => {
    // A suit of many pieces stays cheap, since only those where the hit lands can matter.
    if (meetsArmor(strike.weapon) && !covers(system, strike) && system.vulnerability === 1) {
      return [{ value: {}, chance: 1 }];
    }
    return [
      { value: { activations: { ...strike.activations, [id]: system.activation } }, chance: works },
      { value: { activations: { ...strike.activations, [id]: system.activation + 1 } }, chance: fails },
    ];
  };
}

/** Every way that the dice besides the damage dice can fall. Null if there are too many. */
export function circumstances(
  strike: Strike,
  target: PlainActor | null,
  options: DamageOptions,
  aim?: Aim | null,
): Likely<Strike>[] | null {
  const { location, multiplier, activations } = extraDice(
    strike,
    target,
    { ...options, knockback: "none" },
    aim,
  );
  const forks: Fork[] = [];
  if (location) {
    const totals = totalsOfDice(location.count);
    forks.push(() =>
      totals.map((chance, total) => ({ value: { location: locationRoll(location, [total]) }, chance })),
    );
  }
  if (multiplier)
    forks.push(() => FACES.map((face) => ({ value: { multiplierFace: face }, chance: 1 / FACES.length })));
  forks.push(...(target?.armor ?? []).filter(({ id }) => activations.includes(id)).map(activationOf));

  let all = [{ value: strike, chance: 1 }];
  for (const fork of forks) {
    all = all.flatMap((before) =>
      fork(before.value)
        .filter(({ chance }) => chance > 0)
        .map(({ value, chance }) => ({
          value: { ...before.value, ...value },
          chance: before.chance * chance,
        })),
    );
    if (all.length > MOST_CIRCUMSTANCES) return null;
  }
  return all;
}
