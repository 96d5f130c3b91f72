import { Actor, type ClientDocument, fromUuid, Hooks, Item, type TokenDocument } from "../core/index.ts";
import { acceptDrops, closest } from "../dom.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import type { Context, RenderOptions } from "./options.ts";

const SORT_GAP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }
  get token(): TokenDocument | null {
    return this.document.token;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const canDrag = this._canDragStart(".draggable");
    for (const row of this.element?.querySelectorAll<HTMLElement>(".draggable") ?? []) {
      row.draggable = canDrag;
      row.ondragstart = (event) => {
        void this._onDragStart(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    if (options.isFirstRender && this.element)
      acceptDrops(this.element, (event) => this._canDragDrop("") && this._onDrop(event));
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): Promise<void> {
    const id = event.currentTarget instanceof HTMLElement ? event.currentTarget.dataset.itemId : undefined;
    const item = this.actor.items.get(id ?? "");
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    return Promise.resolve();
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (data.type !== "Actor" && data.type !== "Item") return;
    const dropped = await fromUuid(data.uuid ?? "");
    if (!dropped) throw new Error(`The dropped ${data.type} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    if (dropped instanceof Item) return await this._onDropItem(event, dropped);
    return dropped instanceof Actor ? await this._onDropActor(event, dropped) : null;
  }

  _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return await this._onSortItem(event, item);
    const [copy] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return copy ?? null;
  }

  /** Moves an item to the place of the row that it was dropped on. */
  async _onSortItem(event: DragEvent, item: Item): Promise<unknown> {
    const row = closest(event, "[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const rows = [...(row.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-item-id]") ?? [])];
    const order = rows.map(({ dataset }) => dataset.itemId).filter((id) => id !== item.id);
    order.splice(rows.indexOf(row), 0, item.id);
    return await this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_GAP })),
    );
  }
}
