import { DocumentIdField } from "../data/simple-fields.ts";
import { ClientDocument } from "./document.ts";
import { named, type Schema, text } from "./schema.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder" as const;

  static override defineSchema(): Schema {
    return { ...named(), type: text({ blank: false }), folder: new DocumentIdField() };
  }
}
