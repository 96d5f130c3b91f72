import { Refusal } from "../../rules/refusal.ts";

const MOST_MEGABYTES = 20;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_DEPTH = 64;
/** Modifiers and their adders that a framework hands to each member. More would multiply the work. */
export const MOST_SHARED = 200;

export function tooLarge(): Refusal {
  return new Refusal(
    "BS.Import.Error.TooLarge",
    { most: MOST_MEGABYTES },
    `The file is over ${MOST_MEGABYTES} MB.`,
  );
}

export function tooManyShared(name: string): Refusal {
  const data = { name, most: MOST_SHARED };
  return new Refusal("BS.Import.Error.TooManyModifiers", data, `${name} has over ${MOST_SHARED} modifiers.`);
}
