import { LOCATION_ROLLS } from "../../rules/damage/locations.ts";

const THROUGH = "(?:[–—-]|to|through|thru)";
/** A roll such as "11-" and a figure such as "8 PD" are no locations. */
const SPAN = String.raw`(\d{1,3})(?: ?${THROUGH} ?(\d{1,3}))?(?!\d|-| ?(?:r?[pe]d|def|kg|lbs?)\b)`;
const LIST = String.raw`${SPAN}(?:(?:[ ,;/&+]|and|or){1,8}${SPAN}){0,30}`;
const BUT = "(?:except(?: for)?|excluding|but(?: not)?|other than)";
const MENTION = new RegExp(
  String.raw`\bloc(?:ation)?s{0,2}(?![a-z])[.:#( ]{0,5}(?<listed>${LIST})?(?:[,( ]{0,3}${BUT} (?:loc(?:ation)?s?\.? )?(?<excepted>${LIST}))?`,
  "g",
);
const DENIED_BEFORE = new RegExp(
  String.raw`(?:\b(?:not?|never|${BUT})|n['’]t)(?: (?:covers?|coverage|protects?|protection|works?|apply|include|on|in|at|for|to|the|hit)){0,4}:? $`,
);
const DENIED_AFTER = /^ (?:(?:is|are|left) )?(?:not (?:covered|protected)|uncovered|unprotected|exposed)/;
const DENIAL = /\b(?:not?|never|except|excluding|without|uncovered|unprotected|exposed)\b|n['’]t/;
const NEARBY = 60;

export interface Listing {
  locations: number[];
  /** Words or numbers beside the list may change what it means. */
  doubtful: boolean;
}

/** The hit locations that a text says are covered, or nothing if it lists none. */
export function listingIn(typed: string): Listing | undefined {
  const text = typed.toLowerCase().replace(/\s+/g, " ");
  const covered = new Set<number>();
  const bare = new Set<number>();
  let [found, names, doubtful] = [false, false, false];
  for (const { 0: whole, index, groups: { listed, excepted } = {} } of text.matchAll(MENTION)) {
    if (listed === undefined && excepted === undefined) continue;
    const before = text.slice(Math.max(0, index - NEARBY), index);
    const after = text.slice(index + whole.length, index + whole.length + NEARBY);
    const denied = DENIED_BEFORE.test(before) || DENIED_AFTER.test(after);
    const clause = `${before.split(/[.,;]/).at(-1) ?? ""} ${after.split(/[.,;]/)[0] ?? ""}`;
    found = true;
    names ||= !denied && listed !== undefined;
    doubtful ||= denied ? excepted !== undefined : DENIAL.test(clause);
    doubtful ||= /^(?:[^).]{0,16}|\.+)\d/.test(after);
    for (const roll of rollsIn(listed)) (denied ? bare : covered).add(roll);
    for (const roll of rollsIn(excepted)) bare.add(roll);
  }
  if (!found) return undefined;
  const named = (roll: number): boolean => (names ? covered.has(roll) : bare.size > 0);
  return { locations: LOCATION_ROLLS.filter((roll) => named(roll) && !bare.has(roll)), doubtful };
}

function rollsIn(list = ""): number[] {
  return [...list.matchAll(new RegExp(SPAN, "g"))].flatMap(([, from, to = from]) => {
    const ends = [Number(from), Number(to)];
    return LOCATION_ROLLS.filter((roll) => Math.min(...ends) <= roll && roll <= Math.max(...ends));
  });
}
