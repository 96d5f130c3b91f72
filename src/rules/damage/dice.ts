import { sum } from "../numbers.ts";
import { Refusal } from "../refusal.ts";

export const MOST_DICE = 1000;

/** What may follow the whole dice: +1, a half die, or a die less 1. */
export type Extra = "none" | "pip" | "half" | "minusOne";

/** `2d6-1` is one whole die and a `minusOne` die. */
export interface Dice {
  whole: number;
  extra: Extra;
}

export const NO_DICE: Dice = { whole: 0, extra: "none" };

const HALF = String.raw`(?:½|1/2|[.,]50?)`;
const LONE_PIP = /^(?:\+?1|1 ?(?:pip|point|punto))$/;
const LONE_HALF = /^1? ?d ?3$/;
const ADDED_HALF = new RegExp(String.raw`^\+ ?(?:0?${HALF} ?d ?6|1? ?d ?3)$`);
// "11/2d6" must not pass as 1½d6, so a spelled-out half needs something between it and the whole dice.
const FORMULA = new RegExp(
  String.raw`^(?<count>\d+)?(?<half> ?[-+]? ?(?:½|(?<!\d)1/2)|[.,]50?)? ?d ?(?<sides>\d+) ?(?<rest>.*)$`,
);
const LONGEST_TEXT = 40;

/** Reads dice as people type them, or throws a Refusal that names the cause. */
export function parseDice(typed: string): Dice {
  // Nearly all are like this, and each row of a card reads them several times.
  if (/^\d\d?d6$/.test(typed)) return { whole: parseInt(typed, 10), extra: "none" };
  const shown = typed.trim().slice(0, LONGEST_TEXT);
  const refuse = (key: string, cause: string): never => {
    throw new Refusal(key, { dice: shown, most: MOST_DICE }, `dice: "${shown}" ${cause}`);
  };
  // The half is set aside because normalizing would turn "1½" into "11/2".
  const text = typed
    .replace(/[^½]+/g, (part) => part.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\u2044/g, "/")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
  if (text === "") return refuse("BS.Dice.Empty", "is empty");
  if (LONE_PIP.test(text)) return { whole: 0, extra: "pip" };
  if (LONE_HALF.test(text)) return { whole: 0, extra: "half" };

  const { count, half, sides, rest } = FORMULA.exec(text)?.groups ?? {};
  if (sides === undefined || (count === undefined && half?.includes("-"))) {
    return refuse("BS.Dice.Unreadable", "is not a number of d6, such as 2d6+1 or 1½d6");
  }
  if (sides !== "6") return refuse("BS.Dice.NotD6", "must use six-sided dice");

  const whole = Number(count ?? (half ? 0 : 1));
  const dice = withEnding(whole, half !== undefined, rest ?? "");
  if (!dice) return refuse("BS.Dice.BadEnding", "may end in one of a half die, +1 and -1");
  return faceCount(dice) > MOST_DICE ? refuse("BS.Dice.TooMany", `is more than ${MOST_DICE} dice`) : dice;
}

function withEnding(whole: number, half: boolean, ending: string): Dice | undefined {
  if (/^(?:[-+] ?0)?$/.test(ending)) return { whole, extra: half ? "half" : "none" };
  if (half) return undefined;
  if (/^\+ ?1$/.test(ending)) return { whole, extra: "pip" };
  if (/^- ?1$/.test(ending) && whole > 0) return { whole: whole - 1, extra: "minusOne" };
  return ADDED_HALF.test(ending) ? { whole, extra: "half" } : undefined;
}

export function formatDice({ whole, extra }: Dice): string {
  if (extra === "pip") return whole === 0 ? "1" : `${whole}d6+1`;
  if (extra === "half") return whole === 0 ? "½d6" : `${whole}½d6`;
  return extra === "minusOne" ? `${whole + 1}d6-1` : `${whole}d6`;
}

/** How many d6 to roll: the whole dice, then the half die or the die less 1. */
export function faceCount({ whole, extra }: Dice): number {
  return whole + (extra === "half" || extra === "minusOne" ? 1 : 0);
}

/** One die as it fell. */
export interface Die {
  kind: "whole" | "half" | "minusOne";
  face: number;
  /** What it adds to the total. */
  value: number;
  /** What it adds to the Normal BODY. */
  body: number;
}

export function readDie(kind: Die["kind"], face: number): Die {
  if (kind === "half") return { kind, face, value: Math.ceil(face / 2), body: face >= 4 ? 1 : 0 };
  const value = kind === "minusOne" ? face - 1 : face;
  return { kind, face, value, body: value <= 1 ? 0 : value === 6 ? 2 : 1 };
}

export function kindOfDie({ whole, extra }: Dice, index: number): Die["kind"] {
  return index >= whole && (extra === "half" || extra === "minusOne") ? extra : "whole";
}

/** Faces beyond those that the dice need are left unread. */
export function readDice(dice: Dice, faces: readonly number[]): Die[] {
  return faces.slice(0, faceCount(dice)).map((face, index) => readDie(kindOfDie(dice, index), face));
}

/** The sum of the dice: Normal STUN, Killing BODY, or points of effect. */
export function totalOf(dice: Dice, faces: readonly number[]): number {
  return sum(readDice(dice, faces).map((die) => die.value)) + (dice.extra === "pip" ? 1 : 0);
}

/** 0 for each 1, 2 for each 6 and 1 for any other die. */
export function normalBodyOf(dice: Dice, faces: readonly number[]): number {
  return sum(readDice(dice, faces).map((die) => die.body));
}
