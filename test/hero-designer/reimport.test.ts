import { describe, expect, it } from "vitest";
import { mergeFigures, mergeNotes } from "../../src/hero-designer/reimport/actor.ts";
import { preview } from "../../src/rules/ledger.ts";
import { poolsOf } from "../../src/rules/pools.ts";
import { gainsBetween, keepWounds } from "../../src/rules/wounds.ts";
import { planItems } from "../../src/hero-designer/reimport/items.ts";
import { isSameCharacter, recordFor } from "../../src/hero-designer/reimport/record.ts";
import { plainOf } from "../../src/hero-designer/stat-block.ts";
import { power, sections, tag } from "./files.ts";
import { read } from "./helpers.ts";

const gun = (ID, LEVELS) => power("RKA", { ID, NAME: "Gun", LEVELS });
const vest = (PDLEVELS, more) => power("ARMOR", { ID: 2, NAME: "Vest", PDLEVELS, ...more });

/** The plan for a second file, after `play` has had its way with the first one's items. */
function plan(first, second, play = () => {}) {
  const { actor } = read({ POWERS: first });
  const record = recordFor(actor);
  const stored = actor.items.map((item) => ({ ...item, id: item.name }));
  play(stored);
  return planItems(stored, read({ POWERS: second }).actor.items, record);
}

describe("items", () => {
  it("an unchanged entry keeps what was edited in play", () => {
    const found = plan([gun(1, 1)], [gun(1, 1)], ([item]) => (item.system.against = "energy"));
    expect(found).toEqual({ create: [], update: [], remove: [] });
  });

  it("a changed entry keeps its id, its switch and its size", () => {
    const { update } = plan([gun(1, 1), vest(4)], [gun(1, 2), vest(6)], ([weapon, armor]) => {
      weapon.system.size = "large";
      armor.system.active = false;
    });
    expect(update).toMatchObject([
      { before: { id: "Gun" }, after: { system: { dice: "2d6", size: "large" } } },
      { before: { id: "Vest" }, after: { system: { rpd: 6, active: false } } },
    ]);
  });

  it("an entry with a new id is found by its name", () => {
    expect(plan([gun(1, 1)], [gun(9, 1)])).toMatchObject({
      create: [],
      update: [{ before: { id: "Gun" } }],
      remove: [],
    });
  });

  it("removes only what the last import made: not typed items, copies or loot from another import", () => {
    const found = plan([gun(1, 1)], [vest(4)], (items) => {
      for (const importKey of ["", "RKA:1", "RKA:77"])
        items.push({ ...items[0], id: "added", system: { ...items[0].system, importKey } });
    });
    expect(found).toMatchObject({ create: [{ name: "Vest" }], remove: [{ id: "Gun" }] });
  });

  it("a new slot stays off while another is on", () => {
    const [framework, old] = [tag("MULTIPOWER", { ID: 1 }), vest(4, { PARENTID: 1 })];
    const found = plan([framework, old], [framework, tag("STR", { ID: 3, PARENTID: 1, LEVELS: 5 }), old]);
    expect(found.create).toMatchObject([{ system: { active: false } }]);
    expect(found.update.filter(({ after }) => !after.system.active)).toEqual([]);
  });
});

it("damage taken stays the same when the maximums change", () => {
  const [before, after] = [0, 4].map((BODY) => plainOf(read({ levels: { BODY } }).actor));
  for (const { system } of [before, after]) system.body = { value: 7 };
  expect(poolsOf(preview(after, keepWounds(after, gainsBetween(before, after)))).body.value).toBe(11);
});

it("notes written in play follow the file's", () => {
  const record = recordFor({ ...read().actor, system: { notes: "Old story." } });
  expect(mergeNotes("Old story.\n\nOwes Ben $5.", "New story.", record)).toBe("New story.\n\nOwes Ben $5.");
});

it("a vehicle keeps the GM's chase figures until its file's change", () => {
  const car = (SIZE) => read({ template: "Vehicle", levels: { SIZE } }).actor;
  const current = plainOf(car(4));
  current.system.maneuverability = 9;
  expect([4, 8].map((size) => mergeFigures(current, car(size), recordFor(car(4))).maneuverability)).toEqual([
    9, 3,
  ]);
});

it("a namesake is not the same character", () => {
  const record = (id, levels) => recordFor(read({ levels, ...sections(id) }).actor);
  expect(isSameCharacter(record("1"), record("1", { STR: 5 }))).toBe(true);
  expect(isSameCharacter(record("1"), record("2"))).toBe(false);
});
