// Small Hero Designer files, written for the tests.

/** An element. Attributes are escaped; children are markup. */
export function tag(name, attributes = {}, ...children) {
  const escape = (value) => String(value).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  return `<${name}${written.join("")}>${children.join("\n")}</${name}>`;
}

const entry =
  (name) =>
  (XMLID, attributes = {}, ...children) =>
    tag(name, { XMLID, ...attributes }, ...children);

export const power = entry("POWER");
export const skill = entry("SKILL");
export const modifier = entry("MODIFIER");
export const adder = entry("ADDER");
export const notes = (text) => tag("NOTES", {}, text);

/** `levels` are the characteristics bought; the other keys are sections, such as `POWERS`. */
export function hdc({
  template = "Heroic",
  name = "Ana",
  levels = {},
  root = "CHARACTER",
  extra = "",
  ...sections
} = {}) {
  const characteristics = Object.entries(levels).map(([key, LEVELS]) => tag(key, { XMLID: key, LEVELS }));
  const body = [
    tag("CHARACTER_INFO", { CHARACTER_NAME: name }),
    ...Object.entries({ CHARACTERISTICS: characteristics, ...sections }).map(([key, list]) =>
      tag(key, {}, ...list),
    ),
    extra,
  ];
  const attributes = { version: "6.0", TEMPLATE: `builtIn.${template}.hdt` };
  return `<?xml version="1.0" encoding="UTF-16"?>\n${tag(root, attributes, ...body)}\n`;
}

/** A PNG of one pixel. */
export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** One of most things, under ids that start with `id`. */
export function sections(id = "1") {
  const ID = (number) => `${id}-${number}`;
  return {
    SKILLS: [
      skill("STEALTH", { ID: ID(1), ALIAS: "Stealth", CHARACTERISTIC: "DEX", LEVELS: 1 }),
      skill("COMBAT_LEVELS", {
        ID: ID(2),
        ALIAS: "Combat Skill Levels",
        OPTIONID: "SINGLE",
        OPTION_ALIAS: "with Pistols",
        LEVELS: 2,
      }),
    ],
    MARTIALARTS: [
      tag("MANEUVER", {
        XMLID: "MANEUVER",
        ID: ID(3),
        ALIAS: "Martial Strike",
        OCV: "+0",
        DCV: "+2",
        DC: 2,
        EFFECT: "[NORMALDC] Strike",
      }),
    ],
    POWERS: [
      tag(
        "MULTIPOWER",
        { XMLID: "GENERIC_OBJECT", ID: ID(4), NAME: "Gadgets", BASECOST: 40 },
        modifier("FOCUS", { BASECOST: -1 }),
      ),
      power(
        "ENERGYBLAST",
        { ID: ID(5), PARENTID: ID(4), NAME: "Bomb", LEVELS: 4 },
        modifier("AOE", { OPTIONID: "RADIUS", BASECOST: 1, LEVELS: 4 }),
      ),
      power("FORCEFIELD", { ID: ID(6), PARENTID: ID(4), NAME: "Screen", PDLEVELS: 8, EDLEVELS: 8 }),
      tag("STR", { XMLID: "STR", ID: ID(7), PARENTID: ID(4), NAME: "Servos", LEVELS: 20 }),
      power("DRAIN", { ID: ID(8), NAME: "Toxin", LEVELS: 2, INPUT: "DEX" }),
      power("TELEPATHY", { ID: ID(9), ALIAS: "Telepathy", LEVELS: 6 }, notes("Café &amp; mañana")),
    ],
    EQUIPMENT: [
      power(
        "RKA",
        { ID: ID(10), NAME: "Heavy pistol", LEVELS: 1, INPUT: "PD" },
        adder("PLUSONEPIP"),
        modifier("CHARGES", { OPTION_ALIAS: 8, BASECOST: -0.5 }),
      ),
      power("ARMOR", { ID: ID(11), NAME: "Vest", PDLEVELS: 4, EDLEVELS: 4 }, notes("Locations 9-13")),
    ],
  };
}

/** What Hero Designer writes on every entry, and the importer has no use for. */
const FILLER = ` POSITION="0" MULTIPLIER="1.0" GRAPHIC="Burst" COLOR="255 255 255" SFX="Default" SHOW_ACTIVE_COST="Yes" INCLUDE_NOTES_IN_PRINTOUT="Yes"`;

function realistic(id) {
  const padded = (entries) => entries.map((entry) => entry.replaceAll(" XMLID=", `${FILLER} XMLID=`));
  return Object.fromEntries(Object.entries(sections(id)).map(([key, entries]) => [key, padded(entries)]));
}

/** A character of about so many kilobytes. */
export function largeFile(kilobytes) {
  const count = Math.ceil((kilobytes * 1024) / Object.values(realistic("1")).flat().join("\n").length);
  const sets = Array.from({ length: count }, (_, index) => realistic(String(index)));
  return hdc(Object.fromEntries(Object.keys(sets[0]).map((key) => [key, sets.flatMap((set) => set[key])])));
}
