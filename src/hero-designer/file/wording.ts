import { formatDice } from "../../rules/damage/dice.ts";
import { diceOf, isDiceEnding } from "./dice.ts";
import type { Entry } from "./entry.ts";

/** Kinds whose levels are dice, in attacks that are automated or not. */
const ROLLED = new Set(
  `ABSORPTION AID DISPEL DRAIN EGOATTACK ENERGYBLAST ENTANGLE FLASH HANDTOHANDATTACK HEALING HKA LUCK
  MENTALILLUSIONS MINDCONTROL MINDSCAN RKA SUCCOR SUPPRESS TELEPATHY TRANSFER TRANSFORM UNLUCK`.split(/\s+/),
);
/** Attributes worth showing, by the abbreviation that Hero Designer prints for each. */
const FIGURES = Object.entries({
  PDLEVELS: "PD",
  EDLEVELS: "ED",
  MDLEVELS: "MD",
  POWDLEVELS: "PowD",
  FDLEVELS: "FD",
  BODYLEVELS: "BODY",
  OCV: "OCV",
  DCV: "DCV",
  RANGE: "RMod",
  DC: "DC",
});
const QUARTERS = ["", "¼", "½", "¾"];

/** The player's name for an entry, or else Hero Designer's. */
export function nameOf(entry: Entry): string {
  const kind = entry.label("ALIAS") || entry.label("DISPLAY") || entry.xmlid;
  const subject = /LEVELS$|^LANGUAGES$/.test(entry.xmlid)
    ? entry.label("INPUT") || entry.label("OPTION_ALIAS")
    : /^(?:PD|ED)$/.test(entry.label("INPUT"))
      ? ""
      : entry.label("INPUT");
  return entry.label("NAME") || (subject ? `${kind}: ${subject}` : kind);
}

/** An entry in the file's own words, much as Hero Designer prints it. `amount` replaces its levels. */
export function describe(entry: Entry, amount = amountOf(entry)): string {
  const figures = FIGURES.filter(([attribute]) => entry.number(attribute) !== 0).map(
    ([attribute, label]) => `${entry.text(attribute)} ${label}`,
  );
  const goods = [
    entry.count("QUANTITY") > 1 ? `×${entry.count("QUANTITY")}` : "",
    entry.number("WEIGHT") > 0 ? kilograms(entry.number("WEIGHT")) : "",
    entry.number("PRICE") > 0 ? `$${Number.parseFloat(entry.label("PRICE"))}` : "",
  ];
  const details = [
    entry.text("INPUT"),
    ...figures,
    plain(entry.text("OPTION_ALIAS")),
    entry.text(entry.isYes("USEWEAPON") ? "WEAPONEFFECT" : "EFFECT").replace(/,? ?\[[A-Z]+\]/g, ""),
    ...entry.adders
      .filter(({ xmlid }) => !(ROLLED.has(entry.xmlid) && isDiceEnding(xmlid)))
      .map(describeDetail),
    entry.text("COMMENTS"),
  ];
  const heading = join([entry.text("ALIAS") || entry.text("NAME") || entry.xmlid, amount], " ");
  const line = join(
    [join([heading, join(details, ", ")], ": "), ...entry.modifiers.map(describeDetail)],
    "; ",
  );
  // A compound power's parts are items of their own.
  const parts = entry.xmlid === "COMPOUNDPOWER" ? [] : entry.parts.map((part) => describe(part));
  return join([line, join(goods, ", "), entry.text("TEXT"), ...parts, entry.notes], "\n");
}

/** Files hold every weight in pounds. */
export function kilograms(pounds: number): string {
  return `${Number((pounds * 0.453592).toFixed(2))} kg`;
}

/** A modifier or an adder in a few words. */
export function briefly(detail: Entry): string {
  const words = [
    detail.label("OPTION_ALIAS"),
    detail.label("ROLLALIAS"),
    detail.label("INPUT"),
    detail.label("COMMENTS"),
  ];
  const inner = join(words.map(plain), ", ");
  return join([detail.label("ALIAS") || detail.xmlid, inner && `(${inner})`], " ");
}

function describeDetail(detail: Entry): string {
  const label = detail.text("ALIAS") || detail.xmlid;
  const words = [
    plain(detail.text("OPTION_ALIAS")),
    detail.text("ROLLALIAS"),
    detail.text("INPUT"),
    detail.levels > 0 && !/\d/.test(label) ? `×${detail.levels}` : "",
    ...[...detail.adders, ...detail.modifiers].map(describeDetail),
    detail.text("COMMENTS"),
    detail.notes,
    detail.tag === "MODIFIER" ? fraction(detail.number("BASECOST")) : "",
  ];
  const inner = join(words, "; ");
  return inner ? `${label} (${inner})` : label;
}

function amountOf(entry: Entry): string {
  const levels =
    entry.tag === "MULTIPOWER" || entry.tag === "ELEMENTAL_CONTROL"
      ? entry.whole("BASECOST")
      : entry.whole("LEVELS");
  // On a defense, the levels merely sum its parts.
  if (entry.text("PDLEVELS") || entry.xmlid === "CUSTOMPOWER") return "";
  if (ROLLED.has(entry.xmlid)) return formatDice(diceOf(entry));
  if (levels === 0) return "";
  return levels > 0 && (entry.tag === "SKILL" || entry.tag === entry.xmlid) ? `+${levels}` : String(levels);
}

/** Hero Designer leaves a bracket open in some labels, to close it after the next one. */
function plain(label: string): string {
  return label.startsWith("(") && !label.includes(")") ? label.slice(1) : label;
}

function fraction(value: number): string {
  const quarters = Math.round(Math.abs(value) * 4);
  if (quarters === 0) return "";
  return `${value < 0 ? "-" : "+"}${Math.floor(quarters / 4) || ""}${QUARTERS[quarters % 4] ?? ""}`;
}

function join(texts: string[], separator: string): string {
  return texts
    .map((text) => text.trim())
    .filter(Boolean)
    .join(separator);
}
