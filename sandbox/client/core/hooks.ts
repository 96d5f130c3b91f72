import { strict } from "./strict.ts";
import { attempt, reportError } from "./work.ts";

type Handler = (...args: never[]) => unknown;

interface Listener {
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

function on(hook: string, fn: Handler, { once = false } = {}): number {
  events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
  return lastId;
}

function off(hook: string, which: number | Handler): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
}

function run(hook: string, { id, fn, once }: Listener, args: unknown[]): unknown {
  if (once) off(hook, id);
  return attempt(() => fn(...(args as never[])));
}

/** Stops, and gives false, at the first handler that returns false. */
function call(hook: string, ...args: unknown[]): boolean {
  return (events[hook] ?? []).every((listener) => {
    const result = run(hook, listener, args);
    if (result instanceof Promise)
      void result.then((late) => {
        if (late === false) reportError(`An async handler cannot cancel the ${hook} hook.`);
      });
    return result !== false;
  });
}

function callAll(hook: string, ...args: unknown[]): void {
  for (const listener of events[hook] ?? []) run(hook, listener, args);
}

export const Hooks = strict("Hooks", {
  events,
  on,
  once: (hook: string, fn: Handler): number => on(hook, fn, { once: true }),
  off,
  call,
  callAll,
});
