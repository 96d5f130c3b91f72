import type { Character } from "./data/actor.ts";
import {
  CHARACTERISTICS,
  COMBAT_VALUES,
  PRIMARIES,
  type Characteristic,
  type Characteristics,
  type Edition,
} from "./data/characteristic.ts";
import type { Condition } from "./data/condition.ts";
import { isOneOf, recordOf, roundDown, roundUp, sum } from "./numbers.ts";

/** Character points for one point of each. Null where the edition does not sell it. */
export const COSTS: Record<Edition, Record<Characteristic, number | null>> = {
  "5e": {
    str: 1,
    dex: 3,
    con: 2,
    body: 2,
    int: 1,
    ego: 2,
    pre: 1,
    com: 0.5,
    pd: 1,
    ed: 1,
    spd: 10,
    rec: 2,
    end: 0.5,
    stun: 1,
    ocv: null,
    dcv: null,
    omcv: null,
    dmcv: null,
    running: 2,
    swimming: 1,
    leaping: 1,
  },
  "6e": {
    str: 1,
    dex: 2,
    con: 1,
    body: 1,
    int: 1,
    ego: 1,
    pre: 1,
    com: null,
    pd: 1,
    ed: 1,
    spd: 10,
    rec: 1,
    end: 0.2,
    stun: 0.5,
    ocv: 5,
    dcv: 5,
    omcv: 3,
    dmcv: 3,
    running: 1,
    swimming: 0.5,
    leaping: 0.5,
  },
};

const PRIMARY_BASE = 10;
type Primaries = Record<(typeof PRIMARIES)[number], number>;

const SIXTH_BASES: Characteristics = {
  ...recordOf(PRIMARIES, () => PRIMARY_BASE),
  pd: 2,
  ed: 2,
  spd: 2,
  rec: 4,
  end: 20,
  stun: 20,
  ocv: 3,
  dcv: 3,
  omcv: 3,
  dmcv: 3,
  running: 12,
  swimming: 4,
  leaping: 4,
};

/** What each characteristic starts at, given the primary ones. */
export function basesOf(edition: Edition, primaries: Primaries): Characteristics {
  if (edition === "6e") return SIXTH_BASES;
  const { str, dex, con, body, ego } = recordOf(PRIMARIES, (key) => Math.max(0, primaries[key]));
  return {
    ...SIXTH_BASES,
    pd: roundUp(str / 5),
    ed: roundUp(con / 5),
    spd: 1 + Math.floor(dex / 10),
    rec: roundUp(str / 5) + roundUp(con / 5),
    end: 2 * con,
    stun: body + roundUp(str / 2) + roundUp(con / 2),
    ocv: roundUp(dex / 3),
    dcv: roundUp(dex / 3),
    omcv: roundUp(ego / 3),
    dmcv: roundUp(ego / 3),
    running: 6,
    swimming: 2,
    leaping: Math.floor(str / 2.5) / 2,
  };
}

export class CharacteristicSheet {
  constructor(
    readonly edition: Edition,
    /** What each would be with no points spent on it. */
    readonly bases: Readonly<Characteristics>,
    /** As typed, or the base. */
    readonly own: Readonly<Characteristics>,
    /** With the powers that are on. */
    readonly powered: Readonly<Characteristics>,
    /** With Drains and Aids too: the values that play uses. */
    readonly values: Readonly<Characteristics>,
  ) {}

  get costs(): Characteristics {
    const { edition, own, bases } = this;
    return each((key) => {
      // 5e SPD keeps DEX's tenths for its cost alone.
      const tenths = edition === "5e" && key === "spd" && own.spd > bases.spd ? Math.max(0, own.dex) % 10 : 0;
      return roundDown((own[key] - bases[key]) * (COSTS[edition][key] ?? 0)) - tenths;
    });
  }

  get totalCost(): number {
    return sum(Object.values(this.costs));
  }
}

/** Each hit and each step asks for these dozens of times. Only frozen figures are kept, so none goes stale. */
const known = new WeakMap<object, CharacteristicSheet>();

/** With no powers, Drains or Aids. */
function unaided({ edition, characteristics: typed }: Character["system"]): CharacteristicSheet {
  const kept = known.get(typed);
  if (kept?.edition === edition) return kept;
  const bases = basesOf(
    edition,
    recordOf(PRIMARIES, (key) => typed[key] ?? PRIMARY_BASE),
  );
  const own = each((key) => (COSTS[edition][key] === null ? bases[key] : (typed[key] ?? bases[key])));
  const sheet = new CharacteristicSheet(edition, bases, own, own, own);
  if (Object.isFrozen(typed)) known.set(typed, sheet);
  return sheet;
}

export function figureCharacteristics({
  system,
  powers,
}: Pick<Character, "system" | "powers">): CharacteristicSheet {
  const sheet = unaided(system);
  const active = powers
    .map((power) => power.system)
    .filter((power) => power.active && power.bonuses.length > 0);
  const adjusted = system.conditions.filter(({ kind }) => kind === "adjusted");
  if (active.length === 0 && adjusted.length === 0) return sheet;

  const { edition, bases, own } = sheet;
  const bonuses = totalBonuses(active);
  const feeding = totalBonuses(active.filter((power) => power.feedsFigured));
  const figured = basesOf(
    edition,
    each((key) => own[key] + feeding[key]),
  );
  const withExtras = (extras: Characteristics): Characteristics => {
    // Combat Values follow DEX and EGO whatever changed them; the other figured values do not.
    const current = basesOf(
      edition,
      each((key) => own[key] + extras[key]),
    );
    return each(
      (key) => own[key] + extras[key] + (isOneOf(COMBAT_VALUES, key) ? current : figured)[key] - bases[key],
    );
  };
  const powered = withExtras(bonuses);
  const values =
    adjusted.length === 0
      ? powered
      : withExtras(each((key) => bonuses[key] + adjustmentTo(key, edition, adjusted)));
  return new CharacteristicSheet(edition, bases, own, powered, values);
}

function each(valueOf: (key: Characteristic) => number): Characteristics {
  return recordOf(CHARACTERISTICS, valueOf);
}

function totalBonuses(powers: Character["powers"][number]["system"][]): Characteristics {
  const totals = each(() => 0);
  for (const { characteristic, amount } of powers.flatMap((power) => power.bonuses))
    totals[characteristic] += amount;
  return totals;
}

/** Drained or Aided character points change a characteristic only in whole points. */
function adjustmentTo(key: Characteristic, edition: Edition, adjusted: Condition[]): number {
  const cost = COSTS[edition][key];
  const points = sum(
    adjusted.filter(({ characteristic }) => characteristic === key).map(({ amount }) => amount),
  );
  return cost === null || points === 0 ? 0 : Math.sign(points) * Math.floor(Math.abs(points) / cost + 1e-9);
}
