// Prints the tables of docs/performance.md. Options such as `--counts` or `--leaks` choose parts.
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { startSandbox } from "../../sandbox/server/index.ts";
import findBrowser from "../support/find-browser.ts";
import { Table } from "../support/table.ts";
import { COUNTS, measureCounts, type Counts } from "./counts.ts";
import { ATTACKS, measureLeaks, SHEETS } from "./leaks.ts";
import { measureRules } from "./rules.ts";
import { measureStartup, MOST_STARTUP_KB } from "./startup.ts";
import { measureTimings, SLOW_WRITE_MS } from "./timings.ts";
import { attackCards, LATE, ORDINARY, TENFOLD, type OpenTable, type Size } from "./worlds.ts";

const flag = { type: "boolean" } as const;
const options = {
  counts: flag,
  startup: flag,
  ordinary: flag,
  tenfold: flag,
  late: flag,
  rules: flag,
  leaks: flag,
  profile: flag,
};
const { profile, ...chosen } = parseArgs({ options }).values;
const everything = Object.keys(chosen).length === 0;

findBrowser();
const browser = await chromium.launch({
  executablePath: process.env.CHROME_PATH,
  args: ["--disable-gpu", "--disable-quic"],
});
const tables: Table[] = [];
const open: OpenTable = async ({ world }) => {
  const table = new Table(
    browser,
    await startSandbox({ clientFolder: "lib/sandbox", systemFolder: "dist", world }),
  );
  tables.push(table);
  return table;
};

function print(title: string, head: string[], rows: (string | number)[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`## ${title}\n\n${lines.join("\n")}\n`);
}

const ms = (value: number): string => value.toFixed(value < 10 ? 1 : 0);

function printCounts(counts: Counts): void {
  const rows = Object.entries(COUNTS).map(([key, { work, baseline, most }]) => [
    work,
    counts[key],
    most,
    baseline ?? "",
  ]);
  print("Round trips", ["Work", "Now", "At most", "Baseline"], rows);
}

async function printTimings(title: string, size: Size): Promise<void> {
  const timings = await measureTimings(open, size, (await attackCards(open))(size.cards));
  const slow = `at ${SLOW_WRITE_MS} ms a write`;
  print(
    title,
    ["Milliseconds", "Click", slow, "API", slow, "Our script", "All script"],
    timings.map(({ name, ui, api, script }) => [
      name,
      ...[ui, api].flatMap((waits) => waits?.map(ms) ?? ["", ""]),
      ms(script.ours),
      ms(script.page),
    ]),
  );
  if (!profile) return;
  const spots = timings.map(({ name, script }) => [
    name,
    script.hotSpots
      .slice(0, 5)
      .map(([spot, time]) => `${spot} ${ms(time)}`)
      .join(", "),
  ]);
  print("Hot spots", ["Work", "Milliseconds"], spots);
}

try {
  if (everything) printCounts(await measureCounts(open));
  if (everything || chosen.startup) {
    const { files, kilobytes } = await measureStartup(open);
    print(
      "Start-up",
      ["Files", "KB gzipped", "At most", "Baseline"],
      [[files, kilobytes.toFixed(1), MOST_STARTUP_KB, 655]],
    );
  }
  if (everything || chosen.ordinary) await printTimings("An ordinary world", ORDINARY);
  if (everything || chosen.tenfold) await printTimings("Ten times that", TENFOLD);
  if (chosen.late) await printTimings("Late in a campaign", LATE);
  if (everything || chosen.rules)
    print(
      "Rules",
      ["Work", "Now", "Target"],
      measureRules().map(([name, time, target]) => [name, ms(time), target]),
    );
  if (everything || chosen.leaks) {
    const { before, after } = await measureLeaks(open);
    const cells = ({ megabytes, listeners, nodes }: typeof before) => [
      megabytes.toFixed(1),
      listeners,
      nodes,
    ];
    print(
      "Memory",
      ["", "Heap, MB", "Event listeners", "DOM nodes"],
      [
        ["Before", ...cells(before)],
        [`After ${ATTACKS} attacks and ${SHEETS} sheet openings`, ...cells(after)],
      ],
    );
  }
  if (chosen.counts) console.log(JSON.stringify(await measureCounts(open)));
  const errors = tables.flatMap((table) => table.errors);
  if (errors.length > 0) throw new Error(`The pages reported errors:\n${errors.join("\n")}`);
} finally {
  await Promise.all(tables.map((table) => table.close()));
  await browser.close();
}
