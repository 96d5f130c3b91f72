import { parseXml, XmlElement, XmlError, XmlText, type XmlDocument } from "@rgrove/parse-xml";
import { Refusal } from "../../rules/refusal.ts";
import { MOST_DEPTH, MOST_BYTES, tooLarge } from "./limits.ts";

const ROOTS = ["CHARACTER", "PREFAB"];
const OWN_SECTIONS = ["BASIC_CONFIGURATION", "CHARACTER_INFO", "CHARACTERISTICS"];

/** The root of a Hero Designer file, or a refusal that names the cause. */
export function parseFile(xmlText: string): XmlElement {
  if (typeof xmlText !== "string") throw new TypeError("xmlText must be the text of a Hero Designer file.");
  if (xmlText.length > MOST_BYTES) throw tooLarge();
  // A pasted copy may have white space or a byte order mark before its declaration.
  const text = xmlText.trim();
  if (!text.startsWith("<")) throw notXml();
  const { root } = parse(text);
  if (!root) throw notXml();
  if (!ROOTS.includes(root.name)) {
    const name = root.name.slice(0, 40);
    throw new Refusal("BS.Import.Error.OtherXml", { name }, `Not a Hero Designer file: its root is ${name}.`);
  }
  if (deeperThan(root, MOST_DEPTH)) throw tooDeep();
  if (!isHeroDesigners(root)) {
    throw new Refusal(
      "BS.Import.Error.NoSections",
      {},
      "Not a Hero Designer file: it has none of its sections.",
    );
  }
  return root;
}

/** Other programs call their root CHARACTER too. Every section is optional, so any one sign will do. */
function isHeroDesigners(root: XmlElement): boolean {
  const isOwn = (section: XmlElement): boolean =>
    OWN_SECTIONS.includes(section.name) ||
    section.attributes.extends !== undefined ||
    childrenOf(section).some(({ attributes }) => attributes.XMLID !== undefined);
  const { TEMPLATE, version } = root.attributes;
  return TEMPLATE !== undefined || version === "6.0" || childrenOf(root).some(isOwn);
}

export function childrenOf(element: XmlElement | undefined): XmlElement[] {
  return element?.children.filter((child) => child instanceof XmlElement) ?? [];
}

export function childNamed(element: XmlElement | undefined, tag: string): XmlElement | undefined {
  return childrenOf(element).find((child) => child.name === tag);
}

/** The element's own text, without its children's. */
export function textOf(element: XmlElement | undefined): string {
  const pieces = element?.children.filter((child) => child instanceof XmlText) ?? [];
  return pieces
    .map((piece) => piece.text)
    .join("")
    .trim();
}

function parse(text: string): XmlDocument {
  // Only what stands before the root is searched, since a note may well mention a DOCTYPE.
  const rootStart = text.search(/<(?:CHARACTER|PREFAB)[\s/>]/);
  if (/<!DOCTYPE/i.test(rootStart < 0 ? text : text.slice(0, rootStart))) {
    throw new Refusal(
      "BS.Import.Error.Doctype",
      {},
      "The file has a DOCTYPE, which Hero Designer never writes.",
    );
  }
  try {
    // The parser copies a text once for each carriage return in it, which takes minutes on a portrait.
    return parseXml(text.replace(/\r\n?/g, "\n"));
  } catch (error) {
    // The parser recurses, so its only other failure is a full stack.
    if (!(error instanceof XmlError)) throw tooDeep();
    const endsEarly =
      rootStart >= 0 ? !/<\/(?:CHARACTER|PREFAB)\s*>/.test(text) : !text.endsWith(">") || text.endsWith("?>");
    if (endsEarly) {
      throw new Refusal("BS.Import.Error.CutShort", {}, "The file is cut short.");
    }
    const { line } = error;
    throw new Refusal("BS.Import.Error.Malformed", { line }, `The file's XML is broken at line ${line}.`);
  }
}

function deeperThan(element: XmlElement, depth: number): boolean {
  return depth === 0 || childrenOf(element).some((child) => deeperThan(child, depth - 1));
}

function notXml(): Refusal {
  return new Refusal("BS.Import.Error.NotXml", {}, "The file is not XML.");
}

function tooDeep(): Refusal {
  return new Refusal(
    "BS.Import.Error.TooDeep",
    { most: MOST_DEPTH },
    `The file is nested deeper than ${MOST_DEPTH}.`,
  );
}
