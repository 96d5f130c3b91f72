import {
  AFTER_DROP,
  type ClientFrame,
  type ServerFrame,
  type Welcome,
  type Write,
} from "../../shared/protocol.ts";
import { shell } from "./shell.ts";
import { strict } from "./strict.ts";
import { abandonWork, track } from "./work.ts";

type Deliver = (frame: ServerFrame) => unknown;

const requests = new Map<number, PromiseWithResolvers<unknown> & { isPing: boolean }>();
let lastRequest = 0;
let socket: WebSocket;
let seen = 0;
/** What the tab says while it is cut off waits for the next connection. */
const unsent: string[] = [];
/** What the server says before the world is built waits for `startDelivery`. */
const undelivered: ServerFrame[] = [];
let deliver: Deliver | undefined;

/** What the server said on joining. Its `world` is the tab's own copy, which documents use as their source. */
export const welcome = strict("The connection", {} as Welcome);

/** The `connect` and `disconnect` events of Socket.IO, whose client `game.socket` is. */
export const line = new EventTarget();

function receive(frame: ServerFrame): void {
  if (!deliver) {
    undelivered.push(frame);
    return;
  }
  if (frame.kind === "written") seen = frame.sequence;
  const result = deliver(frame);
  if (!("request" in frame) || frame.request === undefined) return;
  const request = requests.get(frame.request);
  requests.delete(frame.request);
  if (frame.kind !== "refused") request?.resolve(result);
  else {
    const error = new Error(frame.reason);
    shell.notify(error);
    request?.reject(error);
  }
}

function dial(query: Record<string, string>, joined?: PromiseWithResolvers<Welcome>): void {
  socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams(query).toString()}`);
  socket.onopen = () => {
    for (const text of unsent.splice(0)) socket.send(text);
    line.dispatchEvent(new Event("connect"));
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const frame = JSON.parse(data) as ServerFrame;
    if (frame.kind !== "welcome") receive(frame);
    else {
      seen = frame.sequence;
      joined?.resolve(Object.assign(welcome, frame));
    }
  };
  socket.onclose = ({ code, reason }) => {
    if (code === AFTER_DROP.reload) {
      location.reload();
      return;
    }
    const error = new Error(reason || "The connection to the server was lost.");
    joined?.reject(error);
    line.dispatchEvent(new Event("disconnect"));
    unsent.length = 0;
    // As with Socket.IO, a write that was on its way is never answered.
    for (const request of requests.values()) if (request.isPing) request.reject(error);
    requests.clear();
    abandonWork();
    if (code === AFTER_DROP.reconnect) dial({ user: welcome.userId, again: "" });
    else shell.notify(error);
  };
}

export function join(user: string | null): Promise<Welcome> {
  const joined = Promise.withResolvers<Welcome>();
  dial(user === null ? {} : { user }, joined);
  return joined.promise;
}

export function startDelivery(to: Deliver): void {
  deliver = to;
  for (const frame of undelivered.splice(0)) receive(frame);
}

export function send(frame: ClientFrame): void {
  const text = JSON.stringify(frame);
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
  else unsent.push(text);
}

function ask(frameFor: (request: number) => ClientFrame): Promise<unknown> {
  const request = Promise.withResolvers<unknown>();
  const frame = frameFor(++lastRequest);
  send(frame);
  requests.set(lastRequest, { ...request, isPing: frame.kind === "ping" });
  return track(request.promise);
}

/** Resolves, once this tab has applied the writes, with whatever delivering them gave. */
export const sendWrites = (writes: Write[]): Promise<unknown> =>
  ask((request) => ({ kind: "write", request, seen, writes }));

export const ping = (): Promise<unknown> => ask((request) => ({ kind: "ping", request }));
