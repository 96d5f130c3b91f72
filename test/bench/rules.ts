import { readHeroDesigner } from "../../lib/rules.js";
import { chancesAgainst } from "../../src/rules/damage/odds/chances.ts";
import { damageSpreads } from "../../src/rules/damage/odds/spreads.ts";
import { newArmor } from "../../src/rules/data/armor.ts";
import { newWeapon, type WeaponData } from "../../src/rules/data/weapon.ts";
import { range } from "../../src/rules/numbers.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { largeFile } from "../hero-designer/files.ts";
import { character } from "../rules/actors.ts";

const RUNS = 9;

function median(work: () => unknown): number {
  const times = range(1, RUNS).map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

function odds(weapon: Partial<WeaponData>, multiplier: "rolled" | "locations"): number {
  const vest = { id: "vest", name: "Vest", system: newArmor({ rpd: 4, red: 4, locations: range(9, 13) }) };
  const target = character({}, {}, { armor: [vest] });
  const options = { ruleset: RULESETS.gritty, multiplier };
  return median(() => chancesAgainst(damageSpreads({ weapon: newWeapon(weapon) }, target, options)!, target));
}

function reading(kilobytes: number): number {
  const text = largeFile(kilobytes);
  return median(() => readHeroDesigner(text));
}

/** The kilobytes of heap that a file's result holds on to. It needs Node's `--expose-gc`. */
function retained(kilobytes: number): number {
  const text = largeFile(kilobytes);
  const heap = (): number => (globalThis.gc(), process.memoryUsage().heapUsed);
  const before = heap();
  const results = range(1, RUNS).map(() => readHeroDesigner(text));
  return (heap() - before) / results.length / 1024;
}

/** Work that needs no browser: its name, its figure and its target. */
export function measureRules(): [string, number, string][] {
  return [
    ["Odds for 20d6 Normal, in ms", odds({ kind: "normal", dice: "20d6" }, "rolled"), "under 16"],
    ["Odds for 6d6 Killing, with hit locations, in ms", odds({ dice: "6d6" }, "locations"), "under 16"],
    ["Read a 130 KB Hero Designer file, in ms", reading(130), "under 50"],
    ["Read one of 1,300 KB, in ms", reading(1300), "about ten times that"],
    ["Heap kept for the 130 KB file, in KB", retained(130), ""],
    ["Heap kept for the 1,300 KB file, in KB", retained(1300), "about ten times that"],
  ];
}
