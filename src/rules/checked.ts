// Checks what other programs hand to the public functions.
import * as v from "valibot";

const LETTERS_PER_SLIP = 5;

export function whole(least: number, most?: number): v.GenericSchema<number> {
  const message = `must be a whole number ${most ? `from ${least} to ${most}` : `of ${least} or more`}`;
  const fits = (value: number): boolean =>
    Number.isSafeInteger(value) && value >= least && value <= (most ?? Infinity);
  return v.pipe(v.number(message), v.check(fits, message));
}

function folded(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

/** Whether so many slips of the finger, or fewer, turn one word into the other. */
function within(slips: number, a: string, b: string): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  const [restOfA, restOfB] = [a.slice(1), b.slice(1)];
  if (a[0] === b[0]) return within(slips, restOfA, restOfB);
  return (
    within(slips - 1, restOfA, b) || within(slips - 1, a, restOfB) || within(slips - 1, restOfA, restOfB)
  );
}

function resembles(key: string, field: string): boolean {
  const [typed, meant] = [folded(key), folded(field)];
  const letters = (word: string): string => word.split("").sort().join("");
  const shuffled = typed.length === meant.length && letters(typed) === letters(meant);
  return shuffled || within(Math.floor(meant.length / LETTERS_PER_SLIP), typed, meant);
}

type Plain<Entries extends v.ObjectEntries> = v.ObjectSchema<Entries, undefined>;

/**
 * An object that may carry extra keys, but none that was meant to count: a near miss of an absent field, or
 * one of the `misplaced` names.
 */
export function shape<Entries extends v.ObjectEntries>(
  entries: Entries,
  misplaced: readonly string[] = [],
): v.GenericSchema<v.InferInput<Plain<Entries>>, v.InferOutput<Plain<Entries>>> {
  const fields = Object.keys(entries);
  const faultIn = (input: Record<string, unknown>, key: string): string | undefined => {
    if (fields.includes(key) || input[key] === undefined) return undefined;
    const meant = fields.find((field) => resembles(key, field));
    if (meant) return input[meant] === undefined ? `is not a field; did you mean ${meant}?` : undefined;
    const stray = misplaced.some((field) => folded(field) === folded(key));
    return stray ? `does not belong here, where the fields are ${fields.join(", ")}` : undefined;
  };
  const isObject = (input: unknown): boolean =>
    typeof input === "object" && input !== null && !Array.isArray(input);

  return v.pipe(
    v.custom<v.InferInput<Plain<Entries>> & Record<string, unknown>>(isObject, "must be an object"),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const input = dataset.value;
      for (const key of Object.keys(input)) {
        const message = faultIn(input, key);
        if (message)
          addIssue({ message, path: [{ type: "object", origin: "key", input, key, value: input[key] }] });
      }
    }),
    v.object(entries),
  );
}

/** The input with its defaults filled in, or a TypeError that names the field. */
export function checked<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [name, v.getDotPath(issue)].filter(Boolean).join(".");
  throw new TypeError(`${field}: ${issue.input === undefined ? "is missing" : issue.message}`);
}
