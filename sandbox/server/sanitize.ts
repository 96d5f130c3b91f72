import sanitizeHtml from "sanitize-html";
import { childrenOf, type DocumentName } from "../shared/documents.ts";
import { isData } from "../shared/objects.ts";
import { readKey } from "../shared/patch.ts";
import type { Manifest } from "../shared/protocol.ts";
import { listed } from "../shared/store.ts";
import type { Data } from "../shared/world.ts";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...["img", "button", "input", "label", "select", "option", "details", "summary"],
  ],
  allowedAttributes: {
    "*": [
      "class",
      "style",
      "title",
      "role",
      "data-*",
      "aria-*",
      "type",
      "name",
      "value",
      "disabled",
      "checked",
    ],
    a: ["href"],
    img: ["src", "alt", "width", "height"],
  },
};

const CORE_HTML: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  ActiveEffect: ["description"],
};

function cleanPath(data: unknown, [step, ...rest]: string[]): void {
  if (!isData(data) && !Array.isArray(data)) return;
  for (const [key, value] of Object.entries(data)) {
    if (step !== "*" && step !== readKey(key).name) continue;
    if (rest.length > 0) cleanPath(value, rest);
    else if (typeof value === "string") Reflect.set(data, key, sanitizeHtml(value, ALLOWED));
  }
}

/** Cleans a new document, or a patch to `stored`, in place. Of `system`, only the manifest's `htmlFields` are cleaned. */
export function sanitize(manifest: Manifest, name: DocumentName, data: Data, stored: Data = data): void {
  const declared = manifest.documentTypes?.[name]?.[String(stored.type)]?.htmlFields ?? [];
  for (const path of [...(CORE_HTML[name] ?? []), ...declared.map((field) => `system.${field}`)])
    cleanPath(data, path.split("."));
  for (const childName of childrenOf(name))
    for (const child of listed(data, childName))
      sanitize(
        manifest,
        childName,
        child,
        listed(stored, childName).find(({ _id }) => _id === child._id),
      );
}
