import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const read = (path) => readFileSync(path, "utf8");
const [en, es] = ["en", "es"].map((lang) => new Map(flatten(JSON.parse(read(`lang/${lang}.json`)))));
const keys = [...en.keys()];

const source = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|hbs)$/.test(file))
  .map(read)
  .join("\n");

// A key is written whole, or as a pattern: `BS.Status.${id}`, or "BS.Status." followed by a variable.
const uses = [...new Set(source.match(/(?<=["'`])BS\.\w(?:[\w.]|\$\{[^}]+\})*/g))].map((use) => ({
  use,
  pattern: new RegExp(
    `^${use
      .replace(/\$\{[^}]+\}/g, "*")
      .replace(/\.$/, ".*")
      .replaceAll(".", "\\.")
      .replaceAll("*", "[\\w.]+")}$`,
  ),
}));

it("English and Spanish have the same keys, with the same placeholders", () => {
  const shape = (words) =>
    Object.fromEntries([...words].map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));
  expect(shape(es)).toEqual(shape(en));
});

it("every key that the code names exists", () => {
  expect(uses.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ use }) => use)).toEqual(
    [],
  );
});

it("every key is used", () => {
  expect(
    keys.filter((key) => key.startsWith("BS.") && !uses.some(({ pattern }) => pattern.test(key))),
  ).toEqual([]);
});

it("every subtype has a name, and no other does", () => {
  const { documentTypes } = JSON.parse(read("system.json"));
  const subtypes = Object.entries(documentTypes).flatMap(([document, types]) =>
    Object.keys(types).map((type) => `TYPES.${document}.${type}`),
  );
  expect(keys.filter((key) => key.startsWith("TYPES.")).sort()).toEqual(subtypes.sort());
});

it("no key is both text and a parent", () => {
  expect(keys.filter((key) => keys.some((other) => other.startsWith(`${key}.`)))).toEqual([]);
});
