import type { Data } from "../../../shared/world.ts";
import type { Verdict } from "../data/type-data-model.ts";
import type { DocumentApp } from "../shell.ts";
import { track } from "../work.ts";
import { PreparedDocument } from "./prepared-document.ts";
import type { User } from "./user.ts";

/** The `_pre` methods run on the client that asks, and the `_on` methods on every client. */
export abstract class LifecycleDocument extends PreparedDocument {
  declare readonly apps: Record<string, DocumentApp>;

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps))
      void track(Promise.resolve(app.render({ ...options, force })));
  }

  async _preCreate(data: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Verdict {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Verdict {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
    this.typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void track(Promise.resolve(app.close()));
    this.typeModel?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...change: DescendantChange): void {
    this.renderFor("create", change);
  }

  _onUpdateDescendantDocuments(...change: DescendantChange): void {
    this.renderFor("update", change);
  }

  _onDeleteDescendantDocuments(...change: DescendantChange): void {
    this.renderFor("delete", change);
  }

  private renderFor(action: string, [, collection, , renderData, options]: DescendantChange): void {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData });
  }
}

export type DescendantChange = [
  parent: LifecycleDocument,
  collection: string,
  documents: LifecycleDocument[],
  data: unknown[],
  options: Data,
  userId: string,
];
