import { mkdir, writeFile } from "node:fs/promises";
import { icons, info } from "@iconify-json/game-icons";
import { ICONS } from "../../src/platform/icons.ts";

/** Extracts the game-icons.net pictures that the system names, as tiles that read on any background. */
export async function writeIcons(
  folder: string,
  names: readonly string[] = Object.values(ICONS),
): Promise<void> {
  await mkdir(folder, { recursive: true });
  await Promise.all([...new Set(names)].map((name) => writeFile(`${folder}/${name}.svg`, tile(name))));
}

/** The pictures' license asks for credit, and for word of any change. */
export function writeIconCredit(folder: string): Promise<void> {
  const { author, license } = info;
  return writeFile(
    `${folder}/CREDITS.md`,
    `These pictures are by Lorc, Delapouite and the other artists of game-icons.net (${String(author.url)}), ` +
      `under ${license.title} (${String(license.url)}). Each has been recolored and set on a tile.\n`,
  );
}

function tile(name: string): string {
  const icon = icons.icons[name];
  if (!icon) throw new Error(`game-icons has no icon named "${name}".`);
  // Foundry's canvas needs an explicit size to make a texture of an SVG.
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-64 -64 640 640" color="#f1f3f7">` +
    `<rect x="-64" y="-64" width="640" height="640" rx="96" fill="#39414f"/>${icon.body}</svg>`
  );
}
