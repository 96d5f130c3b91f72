import { Actor, type CompendiumCollection, game, Item, JournalEntry, track } from "../core/index.ts";
import { ApplicationV2, instances } from "../applications/application.ts";
import { button, h, icon, iconButton } from "../dom.ts";
import { notifications } from "../ux/notifications.ts";
import { word } from "../words.ts";
import { byName, drawEntry } from "./entry.ts";
import { SidebarPanel } from "./panel.ts";

async function importEntry(pack: CompendiumCollection, id: string): Promise<void> {
  const original = await pack.getDocument(id);
  const documentClass = [Actor, Item, JournalEntry].find(
    ({ documentName }) => documentName === pack.documentName,
  );
  if (!original || !documentClass)
    throw new Error(`The sandbox cannot import ${id} from ${pack.collection}.`);
  await documentClass.implementation.create(original.toObject());
  notifications.success(word("imported"));
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 320, height: 600, left: 40 },
  };

  constructor(
    readonly collection: CompendiumCollection,
    id: string,
  ) {
    super({ id, window: { title: collection.title } });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const pack = this.collection;
    const rows = pack.index.contents.sort(byName).map((entry) => {
      const control = iconButton("download", word("import"), () => track(importEntry(pack, entry._id)), {
        "data-action": "importEntry",
      });
      return drawEntry(pack.documentName, { ...entry, id: entry._id }, game.user.isGM && control);
    });
    return Promise.resolve(h("ol", { class: "directory-list", "data-empty": word("nothingHere") }, ...rows));
  }

  override _replaceHTML(list: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(list);
  }
}

async function openPack(pack: CompendiumCollection): Promise<void> {
  const id = `compendium-${pack.collection.replace(".", "_")}`;
  await (instances.get(id) ?? new Compendium(pack, id)).render({ force: true });
}

export class CompendiumDirectory extends SidebarPanel {
  static override DEFAULT_OPTIONS = { id: "compendium" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const rows = game.packs
      .filter(({ visible }) => visible)
      .map((pack) =>
        h(
          "li",
          { class: "directory-item", "data-pack": pack.collection },
          icon("fa-solid fa-book-atlas thumbnail"),
          button({ class: "entry-name" }, () => openPack(pack), pack.title),
        ),
      );
    return Promise.resolve([
      h("ol", { class: "directory-list", "data-empty": word("nothingHere") }, ...rows),
    ]);
  }
}
