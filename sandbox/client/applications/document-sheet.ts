import { type ClientDocument, game, utils } from "../core/index.ts";
import { notifications } from "../ux/notifications.ts";
import { word } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./file-picker.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, Context, HeaderControl, RenderOptions } from "./options.ts";

const LIMITED = 1;
const OWNER = 3;

interface SheetOptions<Subject> {
  document: Subject;
  viewPermission: number;
  editPermission: number;
}

async function saveForm(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  { updateData }: { updateData?: object } = {},
): Promise<void> {
  if (this.isEditable)
    await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData));
}

/** The new path is saved only with the form, so not at all without `submitOnChange`. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  if (!(target instanceof HTMLImageElement) || !target.dataset.edit)
    throw new Error("editImage needs an img with data-edit.");
  if (!this.isEditable) return;
  const callback = (path: string): void => {
    target.src = path;
    if (this.options.form.submitOnChange) void this.submit();
  };
  await new FilePicker({ current: target.getAttribute("src") ?? "", callback }).browse();
}

/** A window that is the form of one document, and follows its changes. */
export class DocumentSheetV2<Subject extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LIMITED,
    editPermission: OWNER,
    actions: { editImage },
    form: { handler: saveForm },
  };
  declare readonly options: ApplicationOptions & SheetOptions<Subject>;

  get document(): Subject {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = `TYPES.${documentName}.${type}`;
    return game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  /** The sandbox's compendia are always locked. */
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(
    options: Pick<SheetOptions<Subject>, "document">,
  ): ApplicationOptions {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(options: RenderOptions): boolean {
    if (!this.isVisible && options.force) notifications.warn(word("mayNotView"));
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override _getHeaderControls(): HeaderControl[] {
    return super
      ._getHeaderControls()
      .filter(
        ({ ownership }) => ownership === undefined || this.document.testUserPermission(game.user, ownership),
      );
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: object): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Buttons are disabled along with the inputs, tab buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll(
      "input, select, textarea, button, fieldset, prose-mirror",
    ) ?? [])
      control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Context {
    return utils.expandObject(data.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    data: FormDataExtended,
    updateData: object = {},
  ): Context {
    return utils.mergeObject(this._processFormData(event, form, data), { ...updateData });
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Context): Promise<void> {
    await this.document.update(changes);
  }
}
