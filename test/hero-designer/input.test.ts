import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readHeroDesigner, statBlock } from "../../src/hero-designer/index.ts";
import { armorProblem, weaponProblem } from "../../src/rules/damage/problems.ts";
import { Refusal } from "../../src/rules/refusal.ts";
import { hdc, modifier, notes, power, sections, tag } from "./files.ts";

const clean = hdc({ levels: { STR: 5 }, ...sections(), PERKS: [tag("PERK", {}, notes("One\ntwo"))] });
const nested = (depth) =>
  `<CHARACTER version="6.0">${"<A>".repeat(depth - 1)}${"</A>".repeat(depth - 1)}</CHARACTER>`;

function causeOf(text) {
  try {
    readHeroDesigner(text);
    return "none";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.phrase.key.split(".").at(-1);
  }
}

describe("bad input", () => {
  it.each([
    [/^actor: is missing/, () => statBlock()],
    [/^actor: must be/, () => statBlock(clean)],
    [/^actor.type/, () => statBlock(readHeroDesigner(clean))],
    [/^ruleset/, () => statBlock(readHeroDesigner(clean).actor, "7e")],
    [/^xmlText/, () => readHeroDesigner()],
    [/^options/, () => readHeroDesigner(clean, null)],
    [/^options.name/, () => readHeroDesigner(clean, { name: 3 })],
  ])("names a wrong argument: %s", (message, call) => {
    expect(call).toThrow(message);
  });

  it.each([
    ["nothing", "", "NotXml"],
    ["JSON", '{"name": "Ana"}', "NotXml"],
    ["another program's XML", "<pc><name>Ana</name></pc>", "OtherXml"],
    ["another program's character", "<CHARACTER><name>Bob</name></CHARACTER>", "NoSections"],
    ["a DOCTYPE", `<!DOCTYPE CHARACTER [<!ENTITY a "b">]><CHARACTER/>`, "Doctype"],
    ["tags that do not match", "<CHARACTER><A></B></CHARACTER>", "Malformed"],
    ["over 20 MB", `<CHARACTER>${" ".repeat(20 * 1024 * 1024)}</CHARACTER>`, "TooLarge"],
    ["64 levels", nested(64), "none"],
    ["65 levels", nested(65), "TooDeep"],
    ["100,000 levels", nested(100_000), "TooDeep"],
    [
      "a list with 201 modifiers",
      hdc({ POWERS: [tag("LIST", {}, modifier("A").repeat(201))] }),
      "TooManyModifiers",
    ],
    ["a note about a DOCTYPE", hdc({ POWERS: [power("A", {}, notes("<![CDATA[<!DOCTYPE x>]]>"))] }), "none"],
  ])("%s", (_, text, cause) => {
    expect(causeOf(text)).toBe(cause);
  });

  it("cut short anywhere says so", () => {
    const cuts = fc.integer({ min: 1, max: clean.trim().length - 1 });
    fc.assert(fc.property(cuts, (length) => causeOf(clean.slice(0, length)) === "CutShort"));
  });
});

it.each([
  ["Windows line ends", clean.replaceAll("\n", "\r\n")],
  ["old Mac line ends", clean.replaceAll("\n", "\r")],
  ["leading white space", `\n\n  ${clean}`],
  ["a byte order mark", `\uFEFF${clean}`],
])("%s change nothing", (_, text) => {
  expect(readHeroDesigner(text)).toEqual(readHeroDesigner(clean));
});

it("reads a portrait of 100,000 Windows lines", () => {
  const image = `<IMAGE>iVBORw0KGgoA${`${"A".repeat(76)}\r\n`.repeat(100_000)}</IMAGE>`;
  expect(readHeroDesigner(hdc({ extra: image })).actor.img).toHaveLength(22 + 12 + 7_600_000);
});

describe("fuzz", () => {
  const words = [...new Set(clean.match(/(?<==")[^"]*/g))];
  const value = fc.oneof(
    fc.constantFrom(
      ...words,
      "",
      "-5",
      "1e400",
      "NaN",
      "Strike, [WEAPONDC]",
      "( a /",
      "2.5",
      "99999999999",
      "constructor",
      "COMPOUNDPOWER",
      "NND",
      "EXPLOSION",
      "Yes",
    ),
    fc.string().map((text) => text.replace(/[<&"]/g, "")),
  );

  function expectSound({ actor }) {
    // Foundry would refuse the one and trim the other.
    const unstorable = [];
    JSON.stringify([actor, statBlock(actor)], (_, found) => {
      if (typeof found === "number" && !Number.isFinite(found)) unstorable.push(found);
      if (typeof found === "string" && found !== found.trim()) unstorable.push(found);
      return found;
    });
    expect(unstorable).toEqual([]);
    expect(new Set(actor.items.map(({ system }) => system.importKey)).size).toBe(actor.items.length);
    for (const { name, type, system } of actor.items) {
      expect(name.trim()).not.toBe("");
      expect({ weapon: weaponProblem, armor: armorProblem }[type]?.(system)).toBeUndefined();
    }
  }

  it("any values in a well-formed file give a sound actor", () => {
    const edits = fc.array(fc.tuple(fc.nat(100), value), { minLength: 10, maxLength: 60 });
    const property = fc.property(
      edits,
      fc.constantFrom("Heroic", "Heroic6E", "Vehicle"),
      (changes, template) => {
        const replacements = new Map(changes);
        let index = 0;
        const [head, ...rest] = hdc({ template, levels: { STR: 5, SIZE: 1 }, ...sections() }).split(
          "<CHARACTER_INFO",
        );
        const body = rest
          .join("")
          .replace(/(?<==")[^"]*(?="[ >])/g, (old) => replacements.get(index++) ?? old);
        expectSound(readHeroDesigner(`${head}<CHARACTER_INFO${body}`));
      },
    );
    fc.assert(property, { numRuns: 200 });
  });

  it("a mangled file is read or refused", () => {
    const at = fc.nat(clean.length);
    const property = fc.property(at, fc.nat(80), fc.string({ unit: "binary" }), (start, length, text) => {
      const mangled = clean.slice(0, start) + text + clean.slice(start + length);
      if (causeOf(mangled) === "none") expectSound(readHeroDesigner(mangled));
    });
    fc.assert(property, { numRuns: 300 });
  });
});
