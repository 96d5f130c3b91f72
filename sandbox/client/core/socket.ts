import { line, send } from "./connection.ts";
import { strict, unimplemented } from "./strict.ts";
import { attempt } from "./work.ts";

type Listener = (data: unknown, senderId: string) => unknown;

let listeners: { event: string; listener: Listener }[] = [];

export function hear(heard: string, data: unknown, senderId: string): void {
  for (const { event, listener } of listeners) if (event === heard) attempt(() => listener(data, senderId));
}

for (const event of ["connect", "disconnect"]) {
  line.addEventListener(event, () => {
    hear(event, undefined, "");
  });
}

export const socket = strict("game.socket", {
  on(event: string, listener: Listener): void {
    listeners = [...listeners, { event, listener }];
  },
  off(event: string, listener?: Listener): void {
    listeners = listeners.filter(
      (other) => other.event !== event || (listener && other.listener !== listener),
    );
  },
  emit(event: string, data: unknown, options: { recipients?: string[] } | (() => void) = {}): void {
    if (typeof options === "function") unimplemented("A reply to a socket message");
    send({ kind: "emit", event, data, recipients: options.recipients });
  },
});
