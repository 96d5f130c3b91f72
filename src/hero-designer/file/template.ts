import type { XmlElement } from "@rgrove/parse-xml";
import type { Edition } from "../../rules/data/characteristic.ts";
import { childNamed, childrenOf } from "./xml.ts";

export interface Template {
  edition: Edition;
  /** Nothing in the file showed its edition. */
  guessed: boolean;
  kind: "character" | "vehicle" | "base";
}

/** A built-in template's name says it all. A custom one's may say anything, so the characteristics decide. */
export function templateOf(root: XmlElement): Template {
  const names = [
    root.attributes.TEMPLATE,
    childNamed(root, "BASIC_CONFIGURATION")?.attributes.TEMPLATE,
    childNamed(root, "TEMPLATE")?.attributes.extends,
  ].filter((name) => name !== undefined);
  const builtIn = names.find((name) => /^builtIn\./i.test(name));
  const tags = new Set(childrenOf(childNamed(root, "CHARACTERISTICS")).map((child) => child.name));

  const signs: [boolean, Edition][] = [
    [builtIn !== undefined, /6E/i.test(builtIn ?? "") ? "6e" : "5e"],
    [tags.has("OCV"), "6e"],
    [tags.has("COM") || tags.has("DEF"), "5e"],
    [names.some((name) => /6E[^\\/]{0,40}$/i.test(name)), "6e"],
  ];
  const edition = signs.find(([shows]) => shows)?.[1];

  const isBase = tags.has("BASESIZE") || /\.Base/i.test(builtIn ?? "");
  const isVehicle = tags.has("SIZE") || /\.Vehicle/i.test(builtIn ?? "");
  return {
    edition: edition ?? "5e",
    guessed: !edition,
    kind: isBase ? "base" : isVehicle ? "vehicle" : "character",
  };
}
