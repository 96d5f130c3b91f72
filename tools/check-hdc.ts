// Reads every Hero Designer file in a folder, and compares what it finds with the folder's EXPECTED.json.
// Then it imports each into the sandbox, which must have been built.
import { spawnSync } from "node:child_process";
import { readHeroDesigner } from "../src/hero-designer/index.ts";
import { isExport, readExpected, type Comparison } from "./hdc/expected.ts";
import { compareCharacteristics, compareDefenses, compareExportedAttacks } from "./hdc/figures.ts";
import { readSample, samplesIn } from "./hdc/samples.ts";
import { compareSituations } from "./hdc/situations.ts";

const [folder, flag] = process.argv.slice(2);
if (!folder) throw new Error("Usage: tsx tools/check-hdc.ts FOLDER [--no-browser]");

const known = readExpected(folder);
const names = [...new Set([...samplesIn(folder), ...Object.keys(known)])];
const comparisons = names.flatMap((name) =>
  compare(readSample(folder, name), name).map((comparison) => ({
    ...comparison,
    what: `${name}: ${comparison.what}`,
  })),
);

function compare(text: string, name: string): Comparison[] {
  const { actor, report } = readHeroDesigner(text);
  const expected = known[name];
  if (!expected) return [];
  return [
    { what: "edition", expected: expected.edition, found: report.edition },
    ...compareCharacteristics(actor, expected),
    ...compareDefenses(actor, expected),
    ...(isExport(expected) ? compareExportedAttacks : compareSituations)(actor, expected),
  ];
}

const line = ({ what, expected, found }: Comparison): string =>
  `  ${what}: listed ${expected}, found ${found ?? "nothing"}`;
const differing = comparisons.filter(({ expected, found }) => expected !== found);
for (const reason of new Set(differing.map(({ aside }) => aside))) {
  console.log(reason === undefined ? "WRONG" : `Set aside: ${reason}`);
  console.log(
    differing
      .filter(({ aside }) => aside === reason)
      .map(line)
      .join("\n"),
  );
}
const wrong = differing.filter(({ aside }) => aside === undefined).length;
const agreed = comparisons.length - differing.length;
console.log(
  `${names.length} files read. ${agreed} values agree, ${differing.length - wrong} set aside, ${wrong} wrong.`,
);

const browser =
  flag === "--no-browser" ||
  spawnSync("npx", ["playwright", "test", "test/e2e/import-folder.spec.ts"], {
    stdio: "inherit",
    env: { ...process.env, HDC_FOLDER: folder },
  }).status === 0;
process.exitCode = wrong === 0 && browser ? 0 : 1;
