import { sizePenalty } from "../../src/hero-designer/actor/vehicle.ts";
import { statBlock, type ActorData } from "../../src/hero-designer/index.ts";
import { plainOf } from "../../src/hero-designer/stat-block.ts";
import { formatDice, parseDice } from "../../src/rules/damage/dice.ts";
import { asideForExport } from "./asides.ts";
import { isExport, type Comparison, type ExpectedFile } from "./expected.ts";

export function compareCharacteristics(actor: ActorData, expected: ExpectedFile): Comparison[] {
  const found = isExport(expected) ? asExported(actor) : statBlock(actor).characteristics;
  return Object.entries(expected.characteristics).map(([what, value]) => ({
    what,
    expected: value,
    found: found[what],
  }));
}

/** An export's value column leaves out powers, equipment and a vehicle's size penalty. */
function asExported(actor: ActorData): Record<string, number> {
  const { characteristics } = statBlock({ ...actor, items: [] });
  if (actor.type === "character") return characteristics;
  // A vehicle's own figures have its powers in them.
  const bonuses = actor.items.flatMap(({ type, system }) =>
    type === "power" && system.active ? system.bonuses : [],
  );
  for (const { characteristic, amount } of bonuses) {
    const name = characteristic.toUpperCase();
    characteristics[name] = (characteristics[name] ?? 0) - amount;
  }
  const { DCV = 0, SIZE = 0 } = characteristics;
  return { ...characteristics, DCV: DCV + sizePenalty(SIZE) };
}

export function compareDefenses(actor: ActorData, { defenseItems }: ExpectedFile): Comparison[] {
  const { armor } = statBlock(actor);
  return defenseItems.map(({ label, rPD, rED }) => {
    const item = armor.find(({ name }) => name === label);
    return { what: label, expected: `${rPD}/${rED}`, found: item && `${item.rpd}/${item.red}` };
  });
}

/** An export prints the dice as bought, and sometimes the total with STR: "1d6-1 (1d6 w/STR)". */
export function compareExportedAttacks(actor: ActorData, expected: ExpectedFile): Comparison[] {
  const { attacks } = statBlock(actor);
  const { weapons } = plainOf(actor);
  return expected.attacks.flatMap(({ attack: { label = "" }, dice }) => {
    const found = attacks.find(({ name }) => name === label);
    const [base = "", total] = dice.replace(" w/STR)", "").split(" (");
    const bought = { what: label, expected: tidy(base), found: found?.baseDice };
    if (!total) return [bought];
    const aside = asideForExport(weapons.find(({ name }) => name === label)?.system);
    return [bought, { what: `${label} with STR`, expected: tidy(total), found: found?.dice, aside }];
  });
}

export function tidy(dice: string): string {
  return dice === "0" ? "0d6" : formatDice(parseDice(dice.replace(/K$/, "")));
}
