import { strict } from "../core/index.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../templates/templates.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { ActorSheetV2 } from "./actor-sheet.ts";
import { ApplicationV2, instances } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { FilePicker } from "./file-picker.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { ItemSheetV2 } from "./item-sheet.ts";
import { DocumentSheetConfig } from "./sheet-config.ts";

/** `foundry.applications`. */
export const applications = strict("foundry.applications", {
  instances,
  api: strict("foundry.applications.api", {
    ApplicationV2,
    DialogV2,
    DocumentSheetV2,
    HandlebarsApplicationMixin,
  }),
  apps: strict("foundry.applications.apps", { DocumentSheetConfig, FilePicker }),
  handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: strict("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
  ux: strict("foundry.applications.ux", { FormDataExtended, TextEditor }),
});
