import * as v from "valibot";
import { SYSTEM_ID } from "./system.ts";

const EVENT = `system.${SYSTEM_ID}`;
const Envelope = v.object({ channel: v.string(), body: v.unknown() });

const listeners = new Map<string, (body: unknown, sender: User.Stored) => void>();

/**
 * Listens on a named channel, and returns the function that sends on it. A message reaches every
 * other tab, with the sender that the server vouches for. One of the wrong shape is dropped.
 */
export function openChannel<Body>(
  channel: string,
  schema: v.GenericSchema<Body>,
  listener: (body: Body, sender: User.Stored) => void,
): (body: Body) => void {
  listeners.set(channel, (body, sender) => {
    if (v.is(schema, body)) listener(body, sender);
  });
  return (body) => {
    game.socket.emit(EVENT, { channel, body });
  };
}

export function listenToSocket(): void {
  game.socket.on(EVENT, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender && v.is(Envelope, message)) listeners.get(message.channel)?.(message.body, sender);
  });
}
