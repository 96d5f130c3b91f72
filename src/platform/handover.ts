// A tab that has been cut off works from old data, and its writes are sent when it reconnects. So all work
// waits while the connection is down, and then until whoever stood in has finished and been heard.
const RECONNECT_MS = 1500;
/** Shorter, so that a stand-in is done waiting before the GM that it stands in for. */
const TAKEOVER_MS = 400;

let connected = true;
let quietFrom = 0;

function waitAtLeast(milliseconds: number): void {
  quietFrom = Math.max(quietFrom, Date.now() + milliseconds);
}

/** Resolves once this tab's documents can be trusted to be current. */
export async function settled(): Promise<void> {
  while (!connected || Date.now() < quietFrom) await new Promise((resolve) => setTimeout(resolve, 50));
}

export function watchConnection(): void {
  game.socket.on("disconnect", () => {
    connected = false;
  });
  game.socket.on("connect", () => {
    connected = true;
    waitAtLeast(RECONNECT_MS);
  });
  // A GM's last writes may arrive after the news that they have gone.
  Hooks.on("userConnected", (user, present) => {
    if (user.isGM && !present) waitAtLeast(TAKEOVER_MS);
  });
}
