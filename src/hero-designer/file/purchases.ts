import type { XmlElement } from "@rgrove/parse-xml";
import { isOneOf, sum } from "../../rules/numbers.ts";
import { Entry } from "./entry.ts";
import { MOST_SHARED, tooManyShared } from "./limits.ts";
import { nameOf } from "./wording.ts";
import { childrenOf } from "./xml.ts";

const SECTIONS = [
  "SKILLS",
  "PERKS",
  "TALENTS",
  "MARTIALARTS",
  "POWERS",
  "DISADVANTAGES",
  "EQUIPMENT",
] as const;
const CONTAINERS = ["MULTIPOWER", "ELEMENTAL_CONTROL", "VPP", "LIST"];
/** Stands for the slot inside a Multipower, where each member is a slot of its own. */
const EACH_ITS_OWN = "*";

/** An entry in its place in the file. Each becomes one item. */
export interface Purchase {
  entry: Entry;
  section: (typeof SECTIONS)[number] | "CHARACTERISTICS";
  name: string;
  /** The same each time that the file is read, and unique in it. */
  key: string;
  group: string;
  slot: string;
  /** The name of the compound power that it is part of. */
  compound: string;
  /** The compound power that it stands for, as its main part. */
  whole: Entry | undefined;
  /** Its own, then those that reach it from its framework or compound power. */
  modifiers: Entry[];
  /** False for what is not carried, or waits in a Variable Power Pool. */
  available: boolean;
}

type Place = Pick<Purchase, "section" | "group" | "slot" | "compound" | "whole" | "modifiers" | "available">;

export function isContainer(entry: Entry): boolean {
  return CONTAINERS.includes(entry.tag);
}

export function isCompound(entry: Entry): boolean {
  return entry.xmlid === "COMPOUNDPOWER";
}

export function modifierOf(
  { modifiers }: Pick<Purchase, "modifiers">,
  ...xmlids: string[]
): Entry | undefined {
  return modifiers.find((modifier) => xmlids.includes(modifier.xmlid));
}

/** How many times a modifier was bought. */
export function levelsOf(purchase: Purchase, xmlid: string): number {
  const bought = purchase.modifiers.filter((modifier) => modifier.xmlid === xmlid);
  return sum(bought.map((modifier) => Math.max(1, modifier.levels)));
}

/** Whether the file counts it among the character's totals. */
export function startsOn({ entry, available }: Purchase): boolean {
  return available && (entry.isYes("AFFECTS_PRIMARY") || !entry.isNo("AFFECTS_TOTAL"));
}

/** The given characteristics, then every other entry in order, with frameworks, lists and compound powers opened out. */
export function purchasesOf(root: XmlElement, characteristics: Entry[]): Purchase[] {
  const purchases: Purchase[] = [];
  const uniqueKey = numbering("#");
  const uniqueGroup = numbering(" ");

  const add = (entry: Entry, place: Place, name: string): void => {
    const key = uniqueKey(`${entry.xmlid}:${entry.label("ID") || name}`);
    const slot = place.slot === EACH_ITS_OWN ? key : place.slot;
    // Only a compound power as a whole is marked as carried, whatever its parts say.
    const available = place.available && (place.compound !== "" || !entry.isNo("CARRIED"));
    const modifiers = [...entry.modifiers, ...place.modifiers];
    if (!isCompound(entry)) {
      purchases.push({ entry, name, key, ...place, slot, modifiers, available });
      return;
    }
    const group = place.group || uniqueGroup(name);
    const main = mainPart(entry);
    if (!main) purchases.push({ entry, name, key, ...place, group, slot, modifiers, available });
    const inside = {
      ...place,
      group,
      slot,
      compound: name,
      whole: undefined,
      modifiers: shared(modifiers, name),
      available,
    };
    for (const part of entry.parts) {
      if (part === main) add(part, { ...inside, whole: entry }, name);
      else add(part, inside, nameOf(part));
    }
  };

  for (const entry of characteristics) add(entry, topOf("CHARACTERISTICS"), nameOf(entry));
  for (const element of childrenOf(root)) {
    if (!isOneOf(SECTIONS, element.name)) continue;
    const top = topOf(element.name);
    const entries = childrenOf(element).map((child) => new Entry(child));
    const containers = entries.filter((entry) => isContainer(entry) && !isSpacer(entry));
    const insides = new Map(
      containers.map((entry) => [entry, insideOf(entry, top, uniqueGroup(nameOf(entry)))]),
    );
    const byId = new Map([...insides].map(([entry, place]) => [entry.label("ID"), place]));
    byId.delete("");
    const parents = new Set(entries.map((entry) => byId.get(entry.label("PARENTID"))));
    for (const entry of entries.filter((candidate) => !isSpacer(candidate))) {
      const inside = insides.get(entry);
      // A plain list lives on as its members' group.
      if (inside && parents.has(inside) && entry.tag === "LIST" && isBare(entry)) continue;
      const place = inside ? { ...top, group: inside.group } : (byId.get(entry.label("PARENTID")) ?? top);
      add(entry, place, nameOf(entry));
    }
  }
  return purchases;
}

function topOf(section: Purchase["section"]): Place {
  return { section, group: "", slot: "", compound: "", whole: undefined, modifiers: [], available: true };
}

function insideOf(container: Entry, top: Place, group: string): Place {
  return {
    ...top,
    group,
    slot: container.tag === "MULTIPOWER" ? EACH_ITS_OWN : "",
    modifiers: shared(container.modifiers, group),
    available: container.tag !== "VPP" && !container.isNo("CARRIED"),
  };
}

function shared(modifiers: Entry[], name: string): Entry[] {
  const passed = modifiers.filter((modifier) => !modifier.isYes("PRIVATE"));
  if (weightOf(passed) > MOST_SHARED) throw tooManyShared(name);
  return passed;
}

function weightOf(entries: Entry[]): number {
  return sum(entries.map((entry) => 1 + weightOf(entry.adders) + weightOf(entry.modifiers)));
}

/** A weapon or a suit is often a compound power: the thing itself, then its trimmings. That part takes its name. */
function mainPart(compound: Entry): Entry | undefined {
  const [first, ...others] = compound.parts;
  if (!first || !compound.label("NAME")) return undefined;
  const onlyTrimmings = others.every(({ tag, xmlid }) => tag === "SKILL" || xmlid === "CUSTOMPOWER");
  return onlyTrimmings || !first.label("NAME") ? first : undefined;
}

/** It has nothing to say beyond its name. */
function isBare(entry: Entry): boolean {
  const isGoods = entry.count("QUANTITY") > 1 || entry.number("WEIGHT") > 0 || entry.number("PRICE") > 0;
  return !entry.notes && entry.modifiers.length === 0 && entry.adders.length === 0 && !isGoods;
}

function isSpacer(entry: Entry): boolean {
  return entry.tag === "LIST" && !entry.text("NAME") && !entry.text("ALIAS") && isBare(entry);
}

/** Gives each text back, with a number after it if it has been given before. */
function numbering(separator: string): (text: string) => string {
  const counts = new Map<string, number>();
  return (text) => {
    let count = counts.get(text) ?? 1;
    let numbered = text;
    while (counts.has(numbered)) numbered = `${text}${separator}${++count}`;
    counts.set(numbered, 1).set(text, count);
    return numbered;
  };
}
