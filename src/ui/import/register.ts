// The writer must know this intent even if it never opens the importer.
import "../../actions/import/wounds.ts";
import { t } from "../../platform/i18n.ts";
import { openImport } from "./commands.ts";

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    // A partial render keeps the header, and the button with it.
    if (!game.user.can("ACTOR_CREATE") || element.querySelector(".bs-import-button")) return;
    const button = element.ownerDocument.createElement("button");
    button.type = "button";
    button.className = "bs-import-button";
    button.innerHTML = '<i class="fa-solid fa-file-import" aria-hidden="true"></i>';
    button.append(t("BS.Import.DirectoryButton"));
    button.addEventListener("click", () => void openImport());
    const actions = element.querySelector(".header-actions");
    if (actions) actions.after(button);
    else element.prepend(button);
  });
}
