import { Refusal, type Phrase } from "../rules/refusal.ts";

/** Translates to plain text, which must be escaped before it becomes HTML. A value that is one of our keys is translated too. */
export function t(key: string, data: Phrase["data"] = {}): string {
  const values: Record<string, string> = {};
  for (const [slot, value] of Object.entries(data)) values[slot] = wordFor(value);
  return game.i18n.format(key, values);
}

function wordFor(value: string | number): string {
  if (typeof value === "number") return decimal(value);
  return value.startsWith("BS.") && game.i18n.has(value) ? game.i18n.localize(value) : value;
}

export function say({ key, data }: Phrase): string {
  return t(key, data);
}

/** What to tell a user about an error. Anything but a refusal is a fault, so it is logged too. */
export function phraseOf(error: unknown): Phrase {
  if (error instanceof Refusal) return error.phrase;
  console.error(error);
  return {
    key: "BS.Error.Unexpected",
    data: { reason: error instanceof Error ? error.message : String(error) },
  };
}

export function notify(phrase: Phrase, level: "info" | "warn" = "warn"): void {
  // Notifications are HTML.
  ui.notifications[level](Handlebars.escapeExpression(say(phrase)));
}

/** Runs what a user asked for, and tells them why if it fails. */
export async function guarded<Result>(action: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await action();
  } catch (error) {
    notify(phraseOf(error));
    return undefined;
  }
}

/** A number with its sign, using a true minus. */
export function signed(value: number): string {
  return value < 0 ? `−${decimal(-value)}` : `+${decimal(value)}`;
}

/** A number, or its text, with the decimal mark of the user's language. Inputs read both marks. */
export function decimal(value: number | string): string {
  return String(value).replace(".", () => ((0.5).toLocaleString(game.i18n.lang).includes(",") ? "," : "."));
}
