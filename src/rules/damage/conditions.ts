// Judges what users write about attacks, such as "Only against fire", as far as that can be done.
import type { WeaponData } from "../data/weapon.ts";
import { tellingWords, wordsOf } from "./words.ts";

/** Null for what cannot be told from the attack. */
type Verdict = boolean | null;

/** What an attack's own fields say of it, by the English and Spanish words for each. */
const TRAITS: [words: RegExp, holds: (weapon: WeaponData) => boolean][] = [
  [/^(?:physical|fisic[oa]s?)$/, ({ against }) => against === "physical"],
  [/^(?:energy|energia|energetic[oa]s?)$/, ({ against }) => against === "energy"],
  [/^mental(?:es)?$/, ({ against }) => against === "mental"],
  [/^normal(?:es)?$/, ({ kind }) => kind === "normal"],
  [/^(?:killing|letal(?:es)?|mortal(?:es)?)$/, ({ kind }) => kind === "killing"],
  [/^(?:drains?|drenajes?)$/, ({ kind }) => kind === "drain"],
  [/^(?:flash(?:es)?|destellos?)$/, ({ kind }) => kind === "flash"],
  [/^(?:ranged|distancia)$/, ({ ranged }) => ranged],
  [/^(?:melee|hth|hand|cuerpo)$/, ({ ranged }) => !ranged],
  [/^(?:ap|armou?rpiercing|perforantes?)$/, ({ armorPiercing }) => armorPiercing > 0],
  [/^(?:penetrating|penetrantes?)$/, ({ penetrating }) => penetrating > 0],
  [/^(?:areas?|aoe)$/, ({ area, explosion }) => area !== "none" || explosion],
  [/^explosion(?:e?s)?$/, ({ explosion }) => explosion],
];

/** Special effects that an attack has only if it is tagged with them. Of any other word, an absent tag says nothing. */
const EFFECTS = [
  /^(?:fire|flames?|fuego|llamas?)$/,
  /^(?:heat|calor)$/,
  /^(?:cold|frost|frio)$/,
  /^(?:ice|hielo)$/,
  /^(?:electric(?:al|ity|idad|[oa]s?)?|lightning|rayos?)$/,
  /^(?:magic(?:al|[oa]s?)?|magia)$/,
  /^(?:acids?|acidos?)$/,
  /^(?:poisons?|venenos?)$/,
  /^(?:sonics?|sound|sonic[oa]s?|sonido)$/,
  /^(?:radiation|radiacion)$/,
  /^(?:light|luz)$/,
  /^laser(?:e?s)?$/,
  /^(?:water|agua)$/,
  /^(?:silver|plata)$/,
];

const BETWEEN_CHOICES = /[,/&]|(?<!\S)(?:and|or|nor|y|e|o|u|ni)(?!\S)/i;
/** After one of these, the words no longer simply list kinds of attack. */
const QUALIFIER =
  /^(?:no[nt]?|except|but|other|without|unless|if|when|while|that|which|excepto|salvo|pero|sin|si|cuando|mientras|que)$/;
const RESTRICTION =
  /^\W*(?:(only|s[oó]lo)|not?|does(?: not|n['’]t)) (?:\S+ )?(?:vs\.?|versus|against|contra) (.+)/i;

/** For each kind of attack that the text lists, the verdict on each of its words. */
function judge(text: string, weapon: WeaponData): Verdict[][] {
  const tags = tellingWords(weapon.tags);
  const verdictOn = (word: string): Verdict => {
    if (tags.includes(word)) return true;
    const effect = EFFECTS.find((words) => words.test(word));
    if (effect) return tags.some((tag) => effect.test(tag));
    return TRAITS.find(([words]) => words.test(word))?.[1](weapon) ?? null;
  };
  return text
    .replace(/(armou?r)[\s-]piercing/gi, "$1piercing")
    .split(BETWEEN_CHOICES)
    .map((choice) => tellingWords(choice).map(verdictOn))
    .filter((verdicts) => verdicts.length > 0);
}

function isQualified(text: string): boolean {
  return wordsOf(text).some((word) => QUALIFIER.test(word));
}

/** Whether words such as "Energy and fire attacks" are known to take in the attack. */
export function describes(text: string, weapon: WeaponData): boolean {
  if (isQualified(text)) return false;
  const tags = tellingWords(weapon.tags);
  return text.split(BETWEEN_CHOICES).some((choice) => {
    const [verdicts] = judge(choice, weapon);
    const tagged = tellingWords(choice).some((word) => tags.includes(word));
    return verdicts?.every((verdict) => verdict ?? tagged) ?? false;
  });
}

/** A condition starts met unless the attack plainly breaks an "Only against" or a "Not against" in it. */
export function conditionMet(condition: string, weapon: WeaponData): boolean {
  if (condition === "") return true;
  return condition.split(";").every((clause) => {
    const [, only, effect] =
      RESTRICTION.exec(clause.replace(/\s+/g, " ").replace(/vs\.(?=\S)/i, "vs ")) ?? [];
    if (effect === undefined || isQualified(effect)) return true;
    const choices = judge(effect, weapon);
    if (only === undefined) return !choices.some((verdicts) => verdicts.every((verdict) => verdict === true));
    const ruledOut = (verdicts: Verdict[]): boolean => verdicts.includes(false) && !verdicts.includes(null);
    return choices.length === 0 || !choices.every(ruledOut);
  });
}
