import { existsSync } from "node:fs";
import { cp, lstat, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { id } from "../../system.json";

/** Copies the built system into `Data/systems`, and gives its folder there. */
export function install(built: string, systems: string): Promise<string> {
  return replaceSystem(systems, (fresh) => cp(built, fresh, { recursive: true }));
}

/** Has `write` make the new folder out of Foundry's sight, then swaps it in. A failure leaves the old one in place. */
export async function replaceSystem(
  systems: string,
  write: (fresh: string) => Promise<void>,
): Promise<string> {
  const target = join(systems, id);
  // Beside the target, since a rename cannot cross disks.
  const staging = await mkdtemp(join(systems, `.${id}-`)).catch((cause: unknown) => {
    throw failure(target, cause);
  });
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    await write(fresh);
    // Unlike existsSync, lstat sees a link whose folder is gone.
    if (await lstat(target).catch(() => null)) await rename(target, old);
    await rename(fresh, target);
  } catch (cause) {
    if (existsSync(old)) await rename(old, target);
    await rm(staging, { recursive: true, force: true });
    throw failure(target, cause);
  }
  await rm(staging, { recursive: true, force: true });
  return target;
}

function failure(target: string, cause: unknown): Error {
  const advice = "Close Foundry, check that you may write there, and try again.";
  return new Error(`Could not write ${target}, so nothing was changed. ${advice}\n${String(cause)}`, {
    cause,
  });
}
