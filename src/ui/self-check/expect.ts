import { Refusal } from "../../rules/refusal.ts";

const PATIENCE_MS = 10_000;
const POLL_MS = 25;

/** Thrown by a check that cannot be made in this world just now. */
export class Skip extends Refusal {}

/** `what` names a figure or a piece of Foundry's API, so it needs no translating. */
export function same(what: string, actual: unknown, expected: unknown): void {
  const [found, wanted] = [actual, expected].map((value) => JSON.stringify(value ?? null));
  if (found !== wanted)
    throw new Refusal("BS.SelfCheck.Mismatch", { what, found: found ?? "", wanted: wanted ?? "" });
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Refusal("BS.SelfCheck.Missing", { what });
  return value;
}

/** For whatever follows a write: hooks, other tabs and redrawing. */
export async function becomes(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (JSON.stringify(read()) !== JSON.stringify(expected) && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  same(what, read(), expected);
}

/** Waits for an element to be drawn. */
export async function drawn<Found extends HTMLElement = HTMLElement>(
  selector: string,
  root: ParentNode = document,
): Promise<Found> {
  await becomes(selector, () => root.querySelector(selector) !== null, true);
  return present(selector, root.querySelector<Found>(selector));
}

/** A language key shows as itself when it is missing, and an unfilled slot as "undefined". */
export function isReadable(what: string, element: Element): void {
  same(what, /\b(?:BS|TYPES)\.\w[\w.]*|\bundefined\b|\bNaN\b/.exec(element.textContent)?.[0], null);
}
