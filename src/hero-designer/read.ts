import type { XmlElement } from "@rgrove/parse-xml";
import * as v from "valibot";
import { figureCharacteristics } from "../rules/characteristics.ts";
import { checked, shape } from "../rules/checked.ts";
import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import { readCharacter, type Bought } from "./actor/character.ts";
import { plainHeading, readNotes, type Heading } from "./actor/notes.ts";
import { portraitUrl } from "./actor/portrait.ts";
import { readVehicle } from "./actor/vehicle.ts";
import { Entry } from "./file/entry.ts";
import { modifierOf, purchasesOf } from "./file/purchases.ts";
import { templateOf } from "./file/template.ts";
import { childNamed, childrenOf, parseFile, textOf } from "./file/xml.ts";
import { readInventory } from "./items/inventory.ts";
import type { ActorContent, ActorData, Check, Report } from "./types.ts";

const KNOWN = new Set([...CHARACTERISTICS.map((key) => key.toUpperCase()), "SIZE", "BASESIZE", "DEF"]);

export interface ReadOptions {
  /** For a character that has no name in its file. */
  name?: string;
  /** Translates the headings in the notes. */
  heading?: Heading;
}

const OptionsSchema = shape({ name: v.optional(v.string()), heading: v.optional(v.function()) });

/** Reads the text of a .hdc or .hdp file. Throws a `Refusal` that names the cause if it is not one. */
export function readHeroDesigner(
  xmlText: string,
  options: ReadOptions = {},
): { actor: ActorData; report: Report } {
  const root = parseFile(xmlText);
  checked("options", OptionsSchema, options);
  const template = templateOf(root);
  const { edition } = template;

  const characteristics = childrenOf(childNamed(root, "CHARACTERISTICS")).map((child) => new Entry(child));
  const purchases = purchasesOf(root, characteristics.filter(needsAnItem));
  const bought = levelsBought(characteristics);
  const character = readCharacter(edition, bought, purchases);
  const { own } = figureCharacteristics({ system: character, powers: [] });
  const { items, checks, ...names } = readInventory(purchases, { edition, own });

  const notes = readNotes(root, options.heading ?? plainHeading);
  const content: ActorContent =
    template.kind === "character"
      ? { type: "character", system: { ...character, notes, ...campaignRules(root) } }
      : { type: "vehicle", system: { ...readVehicle(template, bought, items), notes } };

  const image = textOf(childNamed(root, "IMAGE"));
  const img = portraitUrl(image);
  const doubts: Check[] = [];
  if (template.guessed) doubts.push({ name: "", phrase: { key: "BS.Import.Check.Edition" } });
  if (image && !img) doubts.push({ name: "", phrase: { key: "BS.Import.Check.Portrait" } });

  const info = childNamed(root, "CHARACTER_INFO");
  const name = (info && new Entry(info).label("CHARACTER_NAME")) || options.name || "Hero Designer";
  return {
    actor: { name, ...content, ...(img ? { img } : {}), items },
    report: { edition, prefab: root.name === "PREFAB", ...names, checks: [...doubts, ...checks] },
  };
}

/** A characteristic is just a number, unless it has more to it than a number can hold. */
function needsAnItem(entry: Entry): boolean {
  const hasMore = entry.modifiers.length > 0 || entry.adders.length > 0 || entry.notes !== "";
  return hasMore || (!KNOWN.has(entry.tag) && entry.whole("LEVELS") !== 0);
}

function levelsBought(characteristics: Entry[]): Bought {
  // Levels that feed no figured values become a power, which can say so.
  const plain = characteristics.filter((entry) => !modifierOf(entry, "NOFIGURED"));
  const levels = new Map(plain.map((entry) => [entry.tag, entry.whole("LEVELS")]));
  return (name) => levels.get(name) ?? 0;
}

function campaignRules(root: XmlElement): { strPerEnd?: number } {
  const rules = childNamed(root, "RULES");
  const strPerEnd = rules ? new Entry(rules).count("STRAPPEREND") : 0;
  return strPerEnd > 0 ? { strPerEnd } : {};
}
