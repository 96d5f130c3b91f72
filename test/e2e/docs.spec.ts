import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "../support/fixtures.ts";

/** Each example, with `console.log(a); // → b` turned into a pair in `seen`. */
const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) =>
  code.replace(/console\.log\((.*)\); \/\/ → (.*)/g, "seen.push([[$1], [$2]]);"),
);

function expectAsDocumented(seen) {
  expect(seen.length).toBeGreaterThan(0);
  for (const [actual, documented] of seen) expect(actual).toEqual(documented);
}

for (const [index, code] of examples.entries()) {
  if (code.startsWith("import")) {
    test(`API example ${index + 1} runs in plain Node`, () => {
      const script = `const seen = [];\n${code}\nconsole.log(JSON.stringify(seen));`;
      expectAsDocumented(JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script])));
    });
  } else {
    test(`API example ${index + 1} runs as a macro`, async ({ table }) => {
      const { page } = await table.join("GM");
      expectAsDocumented(await page.evaluate(`(async () => { const seen = [];\n${code}\nreturn seen; })()`));
    });
  }
}

test("every link between pages leads to a file", () => {
  const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
    path.endsWith(".md"),
  );
  const links = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});
