import type { ServerFrame, Write } from "../../shared/protocol.ts";
import { applyWrite } from "../../shared/store.ts";
import { welcome } from "./connection.ts";
import { receiveWrite } from "./documents/changes.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { settingChanged } from "./settings.ts";
import { hear } from "./socket.ts";

function receive(write: Write, userId: string): unknown[] {
  if (write.action !== "set") return receiveWrite(write, userId);
  const before = welcome.world.settings?.[write.key];
  applyWrite(welcome.world, write);
  settingChanged(write, before, userId);
  return [];
}

function setActive(active: string[]): void {
  const changed = game.users.filter((user) => user.active !== active.includes(user.id));
  welcome.active = active;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

/** Acts on what the server says. For writes, gives the documents of each. */
export function deliver(frame: ServerFrame): unknown {
  if (frame.kind === "activity") setActive(frame.active);
  if (frame.kind === "emitted") hear(frame.event, frame.data, frame.userId);
  if (frame.kind !== "written") return undefined;
  return frame.writes.map((write) => receive(write, frame.userId));
}
