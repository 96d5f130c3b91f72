import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findSystemsFolder } from "../../tools/bin/data-folder.ts";
import { install, replaceSystem } from "../../tools/bin/install.ts";
import { scratch } from "./scratch.ts";

describe("finding Foundry's data", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ] as const)("on %s, in %s", (platform, place) => {
    const home = scratch({ [`${place}/Data/systems/`]: "" });
    expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, place, "Data/systems"));
  });

  test("where Foundry's options say that it was moved to", () => {
    const moved = scratch({ "Data/systems/": "" });
    const home = scratch({
      "FoundryVTT/Data/systems/": "",
      "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
    });
    expect(findSystemsFolder(undefined, { platform: "linux", home, env: {} })).toBe(
      join(moved, "Data/systems"),
    );
  });

  test.each(["~/vtt", "~/vtt/", '~/vtt"', "~/vtt/Data", "~/vtt/Data/systems"])("typed as %s", (typed) => {
    const home = scratch({ "vtt/Data/systems/": "" });
    expect(findSystemsFolder(typed, { platform: "linux", home, env: {} })).toBe(
      join(home, "vtt/Data/systems"),
    );
  });

  test.each([".", "missing", "notes.txt", "systems"])("%s is refused with what was expected", (path) => {
    const folder = join(scratch({ "notes.txt": "", "systems/": "" }), path);
    expect(() => findSystemsFolder(folder)).toThrow(
      `Found no Foundry data in ${folder}.\nExpected Foundry's user data folder`,
    );
  });
});

describe("installing", () => {
  const list = (folder: string) => readdirSync(folder, { recursive: true }).sort();
  const OLD = { "body-stun/old.mjs": "old", "other/system.json": "theirs" };

  test("replaces its own folder, whole, and no other", async () => {
    const systems = scratch(OLD);
    await install(scratch({ "system.json": "new" }), systems);
    expect(list(systems)).toEqual([
      "body-stun",
      join("body-stun", "system.json"),
      "other",
      join("other", "system.json"),
    ]);
    expect(readFileSync(join(systems, "other/system.json"), "utf8")).toBe("theirs");
  });

  test.each([
    [
      "the copy breaks off",
      async (fresh: string) => {
        await mkdir(fresh);
        writeFileSync(join(fresh, "half.mjs"), "");
        throw new Error("The disk is full.");
      },
    ],
    ["the new folder cannot be moved in", async () => {}],
  ])("leaves the old version when %s", async (_when, write) => {
    const systems = scratch(OLD);
    const before = list(systems);
    await expect(replaceSystem(systems, write)).rejects.toThrow("nothing was changed");
    expect(list(systems)).toEqual(before);
  });

  test("replaces a contributor's link, and spares the folder behind it", async () => {
    const [systems, linked] = [scratch(), scratch({ "work.mjs": "" })];
    symlinkSync(linked, join(systems, "body-stun"), "junction");
    await install(scratch({ "system.json": "" }), systems);
    expect(list(join(systems, "body-stun"))).toEqual(["system.json"]);
    expect(list(linked)).toEqual(["work.mjs"]);
  });
});
