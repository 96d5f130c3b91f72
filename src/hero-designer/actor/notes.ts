import type { XmlElement } from "@rgrove/parse-xml";
import { kilograms } from "../file/wording.ts";
import { childNamed, childrenOf, textOf } from "../file/xml.ts";

/** In the order shown. Only what is listed is read, which keeps out the attributes that hold folder paths. */
const FACTS = {
  CHARACTER_INFO: [
    "ALTERNATE_IDENTITIES",
    "PLAYER_NAME",
    "HEIGHT",
    "WEIGHT",
    "HAIR_COLOR",
    "EYE_COLOR",
    "CAMPAIGN_NAME",
    "GENRE",
    "GM",
  ],
  BASIC_CONFIGURATION: ["BASE_POINTS", "DISAD_POINTS", "EXPERIENCE"],
};
const METRIC: Record<string, (value: number) => string> = {
  HEIGHT: (inches) => `${(inches * 0.0254).toFixed(2)} m`,
  WEIGHT: kilograms,
};

/** Gives the heading for one of Hero Designer's fields, such as `HAIR_COLOR`. */
export type Heading = (field: string) => string;

export function plainHeading(field: string): string {
  return field.length <= 2 ? field : field.charAt(0) + field.slice(1).toLowerCase().replaceAll("_", " ");
}

/** The character's particulars, background and notes, as plain text. */
export function readNotes(root: XmlElement, heading: Heading): string {
  const facts = Object.entries(FACTS).flatMap(([tag, names]) => {
    const attributes = childNamed(root, tag)?.attributes ?? {};
    return names.flatMap((name) => {
      const typed = attributes[name]?.trim() ?? "";
      const value = Number(typed) > 0 ? (METRIC[name]?.(Number(typed)) ?? typed) : typed;
      return value === "" || Number(typed) === 0 ? [] : [`${heading(name)}: ${value}`];
    });
  });
  const passages = childrenOf(childNamed(root, "CHARACTER_INFO"))
    .filter((child) => textOf(child) !== "")
    .map((child) => `${heading(child.name.startsWith("NOTES") ? "NOTES" : child.name)}\n${textOf(child)}`);
  return [facts.join("\n"), ...passages].join("\n\n").trim();
}
