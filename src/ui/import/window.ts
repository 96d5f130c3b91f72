import { importFile } from "../../actions/import/import-file.ts";
import { phraseOf, t } from "../../platform/i18n.ts";
import { inTurn } from "../../platform/queue.ts";
import { templatePath } from "../../platform/system.ts";
import { failedRow, importedRow, waitingRow, type Row } from "./rows.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Context = foundry.applications.api.ApplicationV2.RenderContext;

/** By the UUID of the actor that each imports into; blank for the directory's. */
const windows = new Map<string, ImportWindow>();

/** Takes files, imports them one by one, and shows what became of each. */
export class ImportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["body-stun", "bs-import"],
    window: { title: "BS.Import.Title", icon: "fa-solid fa-file-import" },
    position: { width: 540, top: 80 },
    actions: { choose: ImportWindow.#choose, openSheet: ImportWindow.#openSheet },
  };

  static override PARTS = {
    picker: { template: templatePath("import/picker") },
    results: { template: templatePath("import/results"), scrollable: [".bs-import-rows"] },
  };

  #into: Actor.Implementation | undefined;
  #rows: Row[] = [];

  static async open(into?: Actor.Implementation): Promise<void> {
    const window = windows.get(into?.uuid ?? "") ?? new ImportWindow();
    window.#into = into;
    windows.set(into?.uuid ?? "", window);
    await window.render({ force: true });
  }

  protected override _prepareContext(): Promise<Context> {
    const total = this.#rows.length;
    const done = this.#rows.filter(({ state }) => state !== "waiting").length;
    const context = {
      many: !this.#into,
      hint: this.#into ? t("BS.Import.HintInto", { name: this.#into.name }) : t("BS.Import.Hint"),
      rows: this.#rows.map(({ actor, ...row }) => ({ ...row, opens: actor !== undefined && !this.#into })),
      progress: t("BS.Import.Progress", { done, total }),
      done,
      total,
      tabs: {},
    };
    return Promise.resolve(context);
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const input = this.#fileInput;
      if (!input || target !== input) return;
      this.#import(input.files);
      // Otherwise choosing the same file again would be no change.
      input.value = "";
    });
    this.element.addEventListener("dragover", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#import(event.dataTransfer?.files);
    });
    this.element.querySelector<HTMLElement>('[data-action="choose"]')?.focus();
    return Promise.resolve();
  }

  protected override _onClose(): void {
    windows.delete(this.#into?.uuid ?? "");
  }

  get #fileInput(): HTMLInputElement | null {
    return this.element.querySelector('input[type="file"]');
  }

  #import(chosen: FileList | null | undefined): void {
    const files = [...(chosen ?? [])].slice(0, this.#into ? 1 : undefined);
    const updates = this.element.querySelector<HTMLInputElement>('input[type="checkbox"]')?.checked ?? false;
    if (files.length > 0) void inTurn("import", () => this.#importAll(files, updates));
  }

  async #importAll(files: File[], updates: boolean): Promise<void> {
    this.#rows = files.map(waitingRow);
    // Two files of one batch are two characters, however alike.
    let among: Actor.Implementation[] = updates ? game.actors.contents : [];
    for (const [index, file] of files.entries()) {
      await this.#showResults();
      try {
        const imported = await importFile(file, { into: this.#into, among });
        among = among.filter((actor) => actor !== imported.actor);
        this.#rows[index] = importedRow(file, imported);
      } catch (error) {
        this.#rows[index] = failedRow(file, phraseOf(error));
      }
    }
    await this.#showResults();
  }

  async #showResults(): Promise<void> {
    if (this.rendered) await this.render({ parts: ["results"] });
  }

  static #choose(this: ImportWindow): void {
    this.#fileInput?.click();
  }

  static #openSheet(this: ImportWindow, _event: PointerEvent, target: HTMLElement): void {
    const sheet = this.#rows[Number(target.dataset.row)]?.actor?.sheet;
    if (sheet instanceof ApplicationV2) void sheet.render({ force: true });
  }
}
