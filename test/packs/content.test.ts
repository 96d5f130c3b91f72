import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPack } from "../../sandbox/server/packs.ts";
import { MODES } from "../../src/rules/chase/state.ts";
import { armorProblem, weaponProblem } from "../../src/rules/damage/problems.ts";

const { packs } = JSON.parse(readFileSync("dist/system.json", "utf8"));
const built = Object.fromEntries(
  await Promise.all(packs.map(async (pack) => [pack.name, await readPack("dist", pack, 13)])),
);

function everything(lang: string) {
  const documents = Object.keys(built).flatMap((name) => (name.endsWith(`-${lang}`) ? built[name] : []));
  return documents.flatMap((document) => [document, ...(document.items ?? [])]);
}

describe.each(["en", "es"])("the %s compendia", (lang) => {
  const ofType = (type: string) => everything(lang).filter((document) => document.type === type);

  test("hold the starter content, under names of its own", () => {
    const count = (pack: string) => new Set(built[`${pack}-${lang}`].map(({ name }) => name)).size;
    expect(["weapons", "armor", "maneuvers", "actors", "chases"].map(count)).toEqual([
      41,
      15,
      14,
      15,
      MODES.length,
    ]);
  });

  test("hold no attack or defense that a sheet would refuse", () => {
    for (const { name, system } of ofType("weapon")) expect(weaponProblem(system), name).toBeUndefined();
    for (const { name, system } of ofType("armor")) expect(armorProblem(system), name).toBeUndefined();
  });

  test("name only pictures that are shipped", () => {
    expect(
      everything(lang).filter(({ img }) => !existsSync(img.replace("systems/body-stun", "dist"))),
    ).toEqual([]);
  });
});

test("an id stays the same from build to build, since worlds link to it", () => {
  // The first 16 digits of the SHA-256 of "weapons-en.pistol".
  expect(built["weapons-en"].find(({ name }) => name === "9mm pistol")._id).toBe("50e4d71a90e83bd3");
});
