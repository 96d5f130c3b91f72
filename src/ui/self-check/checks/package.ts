// Whether Foundry found, loaded and understood the system's own files.
import { t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { STATUSES } from "../../../rules/data/condition.ts";
import type { Check } from "../check.ts";
import { same } from "../expect.ts";

const files: Check = {
  id: "files",
  async run(afterwards) {
    same("game.system.socket", game.system.socket, true);
    same("game.i18n.format", t("BS.Amount", { amount: "<1>", pool: "BS.Pool.body" }), "<1> BODY");
    // As a hotbar macro calls it.
    const keyboard: { isModifierActive(modifier: string): boolean } = game.keyboard;
    same("game.keyboard.isModifierActive", typeof keyboard.isModifierActive("Shift"), "boolean");
    same(
      "CONFIG.statusEffects",
      STATUSES.filter((status) => !CONFIG.statusEffects.find(({ id }) => id === status)),
      [],
    );

    const probe = document.body.appendChild(
      Object.assign(document.createElement("div"), { className: "body-stun" }),
    );
    afterwards(() => {
      probe.remove();
    });
    same("system.css", getComputedStyle(probe).getPropertyValue("--bs-radius") !== "", true);
    for (const status of STATUSES) same(iconPath(status), (await fetch(iconPath(status))).ok, true);
  },
};

const packs: Check = {
  id: "packs",
  async run() {
    const ours = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
    same("game.packs", ours.length > 0, true);
    for (const pack of ours) {
      const [index, documents] = [await pack.getIndex(), await pack.getDocuments()];
      // An entry that fails validation is in the index, but is not loaded.
      same(pack.collection, documents.length, Math.max(1, index.size));
    }
  },
};

const importing: Check = {
  id: "import",
  async run() {
    const xml =
      '\uFEFF<CHARACTER version="6.0" TEMPLATE="builtIn.Heroic6E.hdt"><CHARACTER_INFO CHARACTER_NAME="Ñu"/><CHARACTERISTICS><STR XMLID="STR" LEVELS="5"/></CHARACTERISTICS></CHARACTER>';
    // Hero Designer saves UTF-16, which only its byte order mark tells apart.
    const units = Uint16Array.from({ length: xml.length }, (_, index) => xml.charCodeAt(index));
    const text = await foundry.utils.readTextFromFile(new File([units], "check.hdc"));
    const { readHeroDesigner, statBlock } = await import("../../../hero-designer/index.ts");
    const { actor } = readHeroDesigner(text);
    same("readTextFromFile", [actor.name, statBlock(actor).characteristics.STR], ["Ñu", 15]);
  },
};

export const PACKAGE_CHECKS = [files, packs, importing];
