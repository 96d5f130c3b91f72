import type { XmlElement } from "@rgrove/parse-xml";
import { clamp } from "../../rules/numbers.ts";
import { childNamed, childrenOf, textOf } from "./xml.ts";

const LARGEST_NUMBER = 9999;
const LONGEST_LABEL = 300;

/** Anything bought: a power, skill or characteristic, or a modifier or adder on one. */
export class Entry {
  readonly tag: string;
  /** Its kind. Labels are editable, so only this is matched on. */
  readonly xmlid: string;
  readonly adders: Entry[] = [];
  readonly modifiers: Entry[] = [];
  /** The powers nested in a compound power. */
  readonly parts: Entry[] = [];
  readonly notes: string;
  readonly #attributes: Record<string, string | undefined>;

  constructor(element: XmlElement) {
    this.tag = element.name;
    this.#attributes = element.attributes;
    // The oldest files name characteristics and frameworks by their tag alone.
    this.xmlid = this.label("XMLID") || this.tag;
    this.notes = textOf(childNamed(element, "NOTES"));
    for (const child of childrenOf(element)) {
      if (child.name === "ADDER") this.adders.push(new Entry(child));
      else if (child.name === "MODIFIER") this.modifiers.push(new Entry(child));
      else if (child.name !== "NOTES") this.parts.push(new Entry(child));
    }
  }

  text(name: string): string {
    return this.#attributes[name]?.trim() ?? "";
  }

  /** Text short enough to be a name, with plain spaces so that its words can be matched. */
  label(name: string): string {
    const text = this.text(name);
    return text && text.slice(0, LONGEST_LABEL).replaceAll("\u00a0", " ").trim();
  }

  /** 0 for what is absent or no number, such as the "--" of a Dodge's OCV. */
  number(name: string): number {
    const label = this.label(name);
    return label === "" ? 0 : clamp(Number.parseFloat(label) || 0, -LARGEST_NUMBER, LARGEST_NUMBER);
  }

  whole(name: string): number {
    return Math.trunc(this.number(name)) || 0;
  }

  count(name: string): number {
    return Math.max(0, this.whole(name));
  }

  isYes(name: string): boolean {
    return /^y/i.test(this.label(name));
  }

  isNo(name: string): boolean {
    return /^n/i.test(this.label(name));
  }

  get levels(): number {
    return this.count("LEVELS");
  }

  get option(): string {
    return (this.label("OPTIONID") || this.label("OPTION")).toUpperCase();
  }

  adder(xmlid: string): Entry | undefined {
    return this.adders.find((adder) => adder.xmlid === xmlid);
  }
}

/** A table's row for a key that comes from a file, where "constructor" must find nothing. */
export function lookUp<Value>(table: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
