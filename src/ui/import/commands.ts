// The ways in. Each loads its code only when it is first used.
import { guarded, notify } from "../../platform/i18n.ts";

/** Opens the import window, for one actor or for the Actors directory. */
export async function openImport(actor?: Actor.Implementation): Promise<void> {
  await guarded(async () => {
    const { ImportWindow } = await import("./window.ts");
    await ImportWindow.open(actor);
  });
}

export async function copyStatBlock(actor: Actor.Implementation): Promise<void> {
  await guarded(async () => {
    const { statBlockText } = await import("./stat-block-text.ts");
    // Browsers withhold `navigator.clipboard` on plain HTTP, which Foundry's helper allows for.
    await game.clipboard.copyPlainText(statBlockText(actor));
    notify({ key: "BS.Import.Copied", data: { name: actor.name } }, "info");
  });
}
