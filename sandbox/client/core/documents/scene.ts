import { CONST } from "../config.ts";
import { welcome } from "../connection.ts";
import { SchemaField } from "../data/object-fields.ts";
import { BooleanField } from "../data/simple-fields.ts";
import { shell } from "../shell.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { ClientDocument } from "./document.ts";
import { Grid, type GridData } from "./grid.ts";
import { EmbeddedCollectionField, inDirectory, number, type Schema, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const { distance = 1, units = "" } = welcome.manifest.grid ?? {};
    return {
      ...inDirectory(),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      width: number(4000),
      height: number(3000),
      grid: new SchemaField({
        type: number(CONST.GRID_TYPES.SQUARE, { choices: Object.values(CONST.GRID_TYPES) }),
        size: number(100, { min: 20 }),
        distance: number(distance, { positive: true }),
        units: text({ initial: units }),
      }),
      tokens: new EmbeddedCollectionField("Token"),
    };
  }

  get isView(): boolean {
    return shell.viewedScene() === this;
  }

  async view(): Promise<this> {
    await shell.viewScene(this);
    return this;
  }

  override prepareBaseData(): void {
    this.grid = new Grid(this._source.grid as GridData);
  }
}
