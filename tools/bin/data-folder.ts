import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

const EXPECTED = `Expected Foundry's user data folder, the one that holds Data/systems. Foundry shows it as "User Data Path" in its configuration.
Run: body-stun install "<that folder>"`;

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [env.XDG_DATA_HOME ?? join(home, ".local/share"), home, "/local"].map((base) =>
    join(base, "FoundryVTT"),
  );
}

/** A user who moves the data leaves the old folder behind, with the new path in its options. */
function followMove(folder: string): string {
  const file = join(folder, "Config/options.json");
  if (!existsSync(file)) return folder;
  try {
    return (JSON.parse(readFileSync(file, "utf8")) as { dataPath?: string | null }).dataPath ?? folder;
  } catch (cause) {
    throw new Error(`Could not read ${file}.\n${EXPECTED}`, { cause });
  }
}

function isSystemsFolder(path: string): boolean {
  return (
    basename(path) === "systems" &&
    basename(dirname(path)) === "Data" &&
    existsSync(path) &&
    statSync(path).isDirectory()
  );
}

/** Foundry's `Data/systems`, from any of the folders that people call its data folder, or from its usual place. */
export function findSystemsFolder(
  given: string | undefined,
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  // A quoted "~" reaches us as it is, and on Windows a closing \" leaves its quote behind.
  const typed =
    given?.replace(/^~(?=$|[\\/])/, () => machine.home).replace(/"$/, "") ??
    machine.env.FOUNDRY_VTT_DATA_PATH;
  const places = typed === undefined ? usualPlaces(machine).map(followMove) : [resolve(typed)];
  const found = places
    .flatMap((place) => [join(place, "Data/systems"), join(place, "systems"), place])
    .find(isSystemsFolder);
  if (found === undefined) throw new Error(`Found no Foundry data in ${places.join(" or ")}.\n${EXPECTED}`);
  return found;
}
