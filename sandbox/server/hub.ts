import type { WebSocket } from "ws";
import { ROLES } from "../shared/documents.ts";
import { AFTER_DROP, type ClientFrame, type ServerFrame } from "../shared/protocol.ts";
import type { Stored, StoredUser } from "../shared/world.ts";
import type { Database } from "./database.ts";
import { type AfterDrop, Faults } from "./faults.ts";
import { readFrame } from "./frames.ts";
import { Lane } from "./lane.ts";
import { WriteLog } from "./write-log.ts";

interface Tab {
  number: number;
  userId: string;
  socket: WebSocket;
  inbound: Lane;
  outbound: Lane;
}

export interface SentFrame {
  /** Connections are numbered from 1 as they arrive. */
  tab: number;
  userId: string;
  text: string;
}

const POLICY_VIOLATION = 1008;

/** The connected tabs and the traffic between them. */
export class Hub {
  readonly faults = new Faults();
  readonly writes = new WriteLog();
  /** Everything sent to every tab, if `record` is set. */
  readonly frames: SentFrame[] = [];
  record = false;
  /** Rises with every write and socket message, so that a test can tell when the table is at rest. */
  traffic = 0;
  readonly #tabs = new Set<Tab>();
  #connections = 0;

  constructor(
    readonly database: Database,
    readonly indexes: Record<string, Stored[]>,
  ) {}

  get active(): string[] {
    return [...new Set([...this.#tabs].map(({ userId }) => userId))];
  }

  /** As with Socket.IO, a tab that reconnects is told nothing of the writes that it missed. */
  join(socket: WebSocket, who: string | null, reconnects: boolean): void {
    const { world, manifest, generation } = this.database;
    const user = who === null ? world.users.find(({ role }) => role >= ROLES.ASSISTANT) : this.#user(who);
    if (!user) {
      socket.close(POLICY_VIOLATION, "This world has no such user.");
      return;
    }
    const userId = user._id;
    const tab = { number: ++this.#connections, userId, socket, inbound: new Lane(), outbound: new Lane() };
    this.#tabs.add(tab);
    const [{ active, indexes }, { sequence }] = [this, this.writes];
    if (!reconnects)
      this.#send(tab, { kind: "welcome", manifest, generation, userId, world, sequence, active, indexes });
    this.#announce();
    socket.on("message", (bytes: Buffer) => {
      this.#receive(tab, bytes.toString());
    });
    for (const event of ["close", "error"]) socket.on(event, this.#leave.bind(this, tab));
  }

  /** Cuts off every tab of a user, named by id or name. */
  drop(who: string, then: AfterDrop): void {
    for (const tab of this.#tabs) if (tab.userId === this.#user(who)?._id) this.#drop(tab, then);
  }

  close(): void {
    for (const tab of this.#tabs) {
      this.#leave(tab);
      tab.socket.terminate();
    }
  }

  #user(who: string): StoredUser | undefined {
    return this.database.world.users.find(
      ({ _id, name }) => _id === who || name.toLowerCase() === who.toLowerCase(),
    );
  }

  #drop(tab: Tab, then: AfterDrop): void {
    this.#leave(tab);
    tab.socket.close(AFTER_DROP[then]);
  }

  #leave(tab: Tab): void {
    tab.inbound.close();
    tab.outbound.close();
    if (this.#tabs.delete(tab)) this.#announce();
  }

  #announce(): void {
    this.traffic++;
    for (const tab of this.#tabs) this.#send(tab, { kind: "activity", active: this.active });
  }

  #send({ number, userId, socket, outbound }: Tab, frame: ServerFrame): void {
    const text = JSON.stringify(frame);
    outbound.push(this.faults.nextJitter(), () => {
      if (this.record) this.frames.push({ tab: number, userId, text });
      socket.send(text);
    });
  }

  #receive(tab: Tab, text: string): void {
    const frame = readFrame(text);
    if (!frame) {
      tab.socket.close(POLICY_VIOLATION, "The server could not read a message.");
      return;
    }
    const delay = this.faults.nextJitter() + (frame.kind === "write" ? this.faults.writeDelay : 0);
    tab.inbound.push(delay, () => {
      if (frame.kind === "ping") this.#send(tab, { kind: "pong", request: frame.request });
      else if (frame.kind === "emit") this.#relay(tab, frame);
      else this.#write(tab, frame);
    });
  }

  #relay(sender: Tab, { event, data, recipients }: Extract<ClientFrame, { kind: "emit" }>): void {
    this.traffic++;
    const { id, socket } = this.database.manifest;
    if (!socket || event !== `system.${id}`) return;
    for (const tab of this.#tabs)
      if (tab !== sender && (recipients?.includes(tab.userId) ?? true))
        this.#send(tab, { kind: "emitted", event, data, userId: sender.userId });
  }

  #write(sender: Tab, { request, seen, writes }: Extract<ClientFrame, { kind: "write" }>): void {
    this.traffic++;
    const { userId } = sender;
    const drop = writes.map((write) => this.faults.dropAt?.(write, userId)).find(Boolean);
    if (drop) this.#drop(sender, drop.then);
    if (drop?.when === "before") return;
    try {
      const user = this.#user(userId);
      if (!user || writes.some((write) => this.faults.refuse?.(write, userId)))
        throw new Error("The server refused the write.");
      const written = this.writes.add({ userId, writes: this.database.commit(user, writes) }, seen);
      for (const tab of this.#tabs) this.#send(tab, tab === sender ? { ...written, request } : written);
    } catch (error) {
      this.#send(sender, { kind: "refused", request, reason: error instanceof Error ? error.message : "" });
    }
  }
}
