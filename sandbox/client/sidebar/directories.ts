import {
  Actor,
  ClientDocument,
  type Collection,
  fromUuid,
  game,
  Item,
  JournalEntry,
  track,
} from "../core/index.ts";
import type { Context, RenderOptions } from "../applications/options.ts";
import { ask, confirmed } from "../applications/questions.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { acceptDrops, button, formGroup, h, icon, iconButton, select } from "../dom.ts";
import { attachContextMenu } from "../ux/context-menu.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";
import { byName, drawEntry } from "./entry.ts";
import { SidebarPanel } from "./panel.ts";

async function remove(document: ClientDocument): Promise<void> {
  if (await confirmed(`${word("delete")}: ${document.name}`, word("sure"))) await document.delete();
}

/** The world's documents of one kind. */
abstract class DocumentDirectory extends SidebarPanel {
  static override DEFAULT_OPTIONS: object = { classes: ["directory"] };
  abstract readonly collection: Collection<ClientDocument>;
  abstract readonly documentClass: typeof Actor | typeof Item | typeof JournalEntry;
  /** The label of the button that creates one, where the sandbox can edit the result. */
  readonly createLabel: string | null = null;

  override _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = game.user;
    const create =
      isGM &&
      this.createLabel !== null &&
      button(
        { class: "create-entry", "data-action": "createEntry" },
        () => this.#create(),
        icon("fa-solid fa-plus"),
        this.createLabel,
      );
    const rows = this.collection
      .filter(({ visible }) => visible)
      .sort(byName)
      .map((entry) =>
        drawEntry(
          entry.documentName,
          entry,
          isGM && iconButton("trash", word("delete"), () => remove(entry), { "data-action": "deleteEntry" }),
        ),
      );
    return Promise.resolve([
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }, create),
      ),
      h("ol", { class: "directory-list", "data-empty": word("nothingHere") }, ...rows),
      h("footer", { class: "directory-footer action-buttons" }),
    ]);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    attachContextMenu(this, "[data-entry-id]", `get${this.documentClass.documentName}ContextOptions`, []);
    if (this.element && game.user.isGM) acceptDrops(this.element, (event) => track(this.#copyIn(event)));
  }

  protected override shows(document: ClientDocument, changes?: object): boolean {
    return !document.parent && (!changes || ["name", "img", "ownership"].some((key) => key in changes));
  }

  /** Only a name and a type are supplied, so every other default must validate. */
  async #create(): Promise<void> {
    const { documentName, implementation } = this.documentClass;
    const types = game.documentTypes[documentName].filter((type) => type !== "base");
    const labels = Object.fromEntries(
      types.map((type) => [type, game.i18n.localize(`TYPES.${documentName}.${type}`)]),
    );
    const answers = await ask(this.createLabel ?? "", [
      formGroup(word("name"), h("input", { type: "text", name: "name", required: true, autofocus: true })),
      formGroup(word("type"), select({ name: "type" }, labels, "")),
    ]);
    const created = answers && (await implementation.create(answers));
    if (created instanceof ClientDocument) await openSheet(created);
  }

  async #copyIn(event: DragEvent): Promise<void> {
    const { type, uuid } = TextEditor.getDragEventData(event);
    const dropped = type === this.documentClass.documentName && uuid ? await fromUuid(uuid) : null;
    if (dropped && (dropped.pack ?? dropped.parent))
      await this.documentClass.implementation.create(dropped.toObject());
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "actors" };
  readonly collection = game.actors;
  readonly documentClass = Actor;
  override readonly createLabel = word("createActor");
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "items" };
  readonly collection = game.items;
  readonly documentClass = Item;
  override readonly createLabel = word("createItem");
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = { id: "journal" };
  readonly collection = game.journal;
  readonly documentClass = JournalEntry;
}
