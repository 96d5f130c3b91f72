import { join } from "node:path";
import { demoWorld } from "../../sandbox/demo/world.ts";
import { startSandbox } from "../../sandbox/server/index.ts";

const DEFAULT_PORT = 30100;

/** Serves the demo world from a built package, and gives the words to greet the user with. */
export async function serve(root: string): Promise<string> {
  const asked = process.env.PORT?.trim() ?? "";
  const port = asked === "" ? DEFAULT_PORT : Number(asked);
  if (!/^\d*$/.test(asked) || port > 65535)
    throw new Error(`PORT must be a number from 0 to 65535, not "${asked}".`);
  try {
    const folders = { systemFolder: join(root, "dist"), clientFolder: join(root, "lib/sandbox") };
    const { url } = await startSandbox({ ...folders, world: demoWorld(), port });
    return `The BODY & STUN sandbox is at ${url}\nPress Ctrl+C to stop it.`;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is already in use. Stop what is using it, or set PORT to another number.`, {
      cause,
    });
  }
}
