import { OWNERSHIP } from "../../../shared/documents.ts";
import { ObjectField, SchemaField } from "../data/object-fields.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { ClientDocument } from "./document.ts";
import { EmbeddedCollectionField, inDirectory, named, number, type Schema, text, typed } from "./schema.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry" as const;

  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...inDirectory(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage" as const;

  declare text: { content: string; format: number };

  static override defineSchema(): Schema {
    return {
      ...named(),
      ...typed("JournalEntryPage", "text"),
      text: new SchemaField({ content: text(), format: number(1) }),
      ownership: new ObjectField({ initial: { default: OWNERSHIP.INHERIT } }),
    };
  }
}
