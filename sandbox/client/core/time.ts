import { TIME_KEY } from "../../shared/protocol.ts";
import type { Data } from "../../shared/world.ts";
import { sendWrites, welcome } from "./connection.ts";
import { strict } from "./strict.ts";

export const time = strict("game.time", {
  get worldTime(): number {
    return Number(welcome.world.settings?.[TIME_KEY] ?? 0);
  },
  get serverTime(): number {
    return Date.now();
  },
  async set(value: number, options: Data = {}): Promise<number> {
    await sendWrites([{ action: "set", name: "Setting", key: TIME_KEY, value, options }]);
    return this.worldTime;
  },
  advance(seconds: number, options: Data = {}): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  },
});
