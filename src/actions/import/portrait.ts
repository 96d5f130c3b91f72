import { fingerprint } from "../../hero-designer/reimport/record.ts";

/**
 * Stores a portrait in the world's folder and gives its path, or nothing if this user may not upload. An image
 * field is documented to hold a path, and a data URL would travel to every client with the actor.
 */
export async function uploadPortrait(dataUrl: string): Promise<string | undefined> {
  if (!game.user.can("FILES_UPLOAD")) return undefined;
  try {
    const image = await (await fetch(dataUrl)).blob();
    const name = `portrait-${fingerprint(dataUrl)}.${image.type.replace("image/", "")}`;
    const file = new File([image], name, { type: image.type });
    const picker = foundry.applications.apps.FilePicker.implementation;
    const response = await picker.upload("data", `worlds/${game.world.id}`, file, {}, { notify: false });
    return response && "path" in response ? response.path : undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}
