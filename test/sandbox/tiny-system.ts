// A system of a few lines, and a world for it, so that the sandbox is tested apart from ours.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { World } from "../../sandbox/shared/world.ts";

const SCRIPT = `
const { fields } = foundry.data;
const number = (options) => new fields.NumberField({ required: true, nullable: false, initial: 0, ...options });
globalThis.seen = [];

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: new fields.SchemaField({ value: number({ initial: 10 }), max: number({ initial: 10 }) }),
      level: number({ min: 0, integer: true }),
      rows: new fields.ArrayField(new fields.SchemaField({ a: number(), b: number() })),
      named: new fields.TypedObjectField(number()),
    };
  }
  static migrateData(source) {
    if ("rank" in source) source.level = source.rank;
    delete source.rank;
    return source;
  }
  prepareDerivedData() {
    this.might = this.level * 2;
  }
  async _preUpdate() {
    seen.push("pre");
  }
  _onUpdate(changes, options) {
    seen.push("on " + options.note);
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: number() };
  }
  prepareDerivedData() {
    this.ownersMight = this.parent.actor?.system.might ?? "not yet";
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  game.settings.register("tiny", "grit", { scope: "world", type: Number, default: 1 });
});
`;

export interface TinySystem {
  manifest?: object;
  /** Added to the end of the system's module. */
  script?: string;
  words?: object;
}

export async function writeTinySystem(
  folder: string,
  { manifest, script = "", words = {} }: TinySystem = {},
) {
  const base = {
    id: "tiny",
    title: "Tiny",
    version: "1.0.0",
    esmodules: ["tiny.mjs"],
    languages: [{ lang: "en", name: "English", path: "en.json" }],
    documentTypes: { Actor: { hero: { htmlFields: ["story"] }, ghost: {} }, Item: { gear: {} } },
    socket: true,
    grid: { distance: 2, units: "m" },
  };
  const TYPES = { Actor: { hero: "Hero", ghost: "Ghost" }, Item: { gear: "Gear" } };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "system.json"), JSON.stringify({ ...base, ...manifest }));
  await writeFile(join(folder, "tiny.mjs"), SCRIPT + script);
  await writeFile(join(folder, "en.json"), JSON.stringify({ TYPES, ...words }));
  return folder;
}

export const id = (name: string) => name.padEnd(16, "0");

/** Ana owns Hero. Orc has the unlinked tokens Orc 1 and Orc 2. Ben wrote the one message. */
export function tinyWorld(): World {
  const orcToken = (number: number) => ({
    _id: id(`token${number}`),
    name: `Orc ${number}`,
    actorId: id("orc"),
    x: 100 * number,
  });
  const axe = { _id: id("axe"), name: "Axe", type: "gear", system: { weight: 3 } };
  return {
    users: [
      { _id: id("gm"), name: "GM", role: 4 },
      { _id: id("ana"), name: "Ana", role: 1 },
      { _id: id("ben"), name: "Ben", role: 1 },
    ],
    actors: [
      { _id: id("hero"), name: "Hero", type: "hero", ownership: { [id("ana")]: 3 }, items: [axe] },
      { _id: id("orc"), name: "Orc", type: "hero", items: [axe] },
    ],
    scenes: [{ _id: id("field"), name: "Field", active: true, tokens: [orcToken(1), orcToken(2)] }],
    combats: [{ _id: id("fight"), active: true, combatants: [{ _id: id("row"), actorId: id("hero") }] }],
    messages: [{ _id: id("hello"), author: id("ben"), content: "Hello" }],
  };
}
