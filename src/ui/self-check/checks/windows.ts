import { figureOf } from "../../../platform/figures.ts";
import { openRest, openScreen } from "../../combat/open.ts";
import { openImport } from "../../import/commands.ts";
import { askAttackOptions } from "../../options/ask.ts";
import { ITEM_TYPES } from "../../sheets/item-sheet.ts";
import type { Check } from "../check.ts";
import { becomes, drawn, isReadable, present, same } from "../expect.ts";
import { makeActor, makeCharacter, makeItem, prop } from "../props.ts";

const { ApplicationV2, DialogV2 } = foundry.applications.api;

/** Notes the windows that are open now, and gives a function that closes any opened since. */
export function closeNewWindows(): () => Promise<unknown> {
  const before = new Set(foundry.applications.instances.values());
  const isOurs = (window: foundry.applications.api.ApplicationV2.Any): boolean =>
    window.options.classes.includes("body-stun");
  return () =>
    Promise.all(
      [...foundry.applications.instances.values()]
        .filter((window) => !before.has(window) && isOurs(window))
        .map((window) => window.close({ animate: false })),
    );
}

async function openSheet({ sheet, type }: Actor.Implementation | Item.Implementation): Promise<HTMLElement> {
  const { element } = await present(type, sheet instanceof ApplicationV2 ? sheet : null).render({
    force: true,
  });
  same(type, element.classList.contains("body-stun"), true);
  isReadable(type, element);
  return element;
}

const actorSheets: Check = {
  id: "actorSheets",
  async run(afterwards) {
    afterwards(closeNewWindows());
    for (const type of ["character", "vehicle"] as const) {
      const actor = await makeActor(
        type,
        {},
        ITEM_TYPES.map((itemType) => ({ name: prop().name, type: itemType })),
      );
      const sheet = await openSheet(actor);
      for (const id of [...sheet.querySelectorAll<HTMLElement>("[role=tab]")].map(
        ({ dataset }) => dataset.show ?? "",
      )) {
        (await drawn(`[data-show=${id}]`, sheet)).click();
        await drawn(`[data-show=${id}][aria-selected=true]`, sheet);
        isReadable(`${type} ${id}`, sheet);
      }
      const name = await drawn<HTMLInputElement>("input[name=name]", sheet);
      name.value = actor.id;
      name.dispatchEvent(new Event("change", { bubbles: true }));
      await becomes("Actor#update", () => actor.name, actor.id);
    }
  },
};

const itemSheets: Check = {
  id: "itemSheets",
  async run(afterwards) {
    afterwards(closeNewWindows());
    for (const type of [...ITEM_TYPES, "chase"] as const) await openSheet(await makeItem(type));
  },
};

const tools: Check = {
  id: "windows",
  async run(afterwards) {
    afterwards(closeNewWindows());
    const actor = await makeCharacter();
    await Promise.all([openScreen(), openRest([actor]), openImport(actor)]);
    for (const name of ["screen", "rest", "import"]) isReadable(name, await drawn(`.application.bs-${name}`));

    // The user may have options open for a real attack, which must not be rolled.
    const forms = (): HTMLFormElement[] => [...document.querySelectorAll<HTMLFormElement>("form.bs-options")];
    const others = forms();
    const asked = askAttackOptions(figureOf(actor), null, [figureOf(actor)]);
    await becomes("options", () => forms().length, others.length + 1);
    const form = present(
      "options",
      forms().find((each) => !others.includes(each)),
    );
    await drawn("[data-chance]", form);
    isReadable("options", form);
    form.requestSubmit();
    same("form.handler", (await asked)?.maneuver, "strike");
  },
};

const dialogs: Check = {
  id: "dialogs",
  async run(afterwards) {
    afterwards(closeNewWindows());
    const content = '<input type="number" name="figure" value="3"><input type="text" name="words" value="4">';
    const answer = async (action: string): Promise<unknown> => {
      const id = `body-stun-${foundry.utils.randomID()}`;
      const asked = DialogV2.input({
        id,
        classes: ["body-stun"],
        window: { title: "BS.SelfCheck.Title" },
        content,
      });
      (await drawn(`#${id} [data-action=${action}]`)).click();
      return asked;
    };
    same("DialogV2.input", [await answer("ok"), await answer("close")], [{ figure: 3, words: "4" }, null]);
  },
};

export const WINDOW_CHECKS = [actorSheets, itemSheets, tools, dialogs];
