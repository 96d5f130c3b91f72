import type { DeepPartial } from "fvtt-types/utils";
import { assignLevels } from "../../actions/acting/levels.ts";
import { operatorOf } from "../../actions/attack/acting-rules.ts";
import { trueName } from "../../platform/figures.ts";
import { guarded, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { findManeuver } from "../../rules/combat/acting/maneuvers.ts";
import type { AttackChoices } from "../../rules/combat/acting/types.ts";
import { LEVEL_USES } from "../../rules/data/skill.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { ODDS_CHANCES } from "../odds/context.ts";
import { patch, reached } from "../partials/patch.ts";
import { fieldsInUse, formContext, readChoices, type Request } from "./fields.ts";
import { forecastOf } from "./forecast.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const FORECAST = templatePath("acting/forecast");
const WORKING = templatePath("acting/working");

/** The choices for one attack, over a live forecast of it. */
export class OptionsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["body-stun", "bs-options"],
    tag: "form",
    position: { width: 440, top: 80 },
    form: {
      handler(this: OptionsWindow) {
        return this.#roll();
      },
    },
    actions: {
      assignLevels(this: OptionsWindow, event: PointerEvent, button: HTMLElement) {
        void guarded(() => this.#assign(button, !event.shiftKey));
      },
    },
  };

  static override PARTS = {
    form: { template: templatePath("acting/options"), templates: [FORECAST, WORKING, ODDS_CHANCES] },
  };

  readonly #request: Request;
  readonly #answer: (choices: AttackChoices | null) => void;
  /** The maneuver that the fields were last fitted to. */
  #fitted = "strike";

  constructor(request: Request, answer: (choices: AttackChoices | null) => void) {
    super();
    this.#request = request;
    this.#answer = answer;
  }

  override get title(): string {
    const { attacker, weapon } = this.#request;
    return t("BS.Options.Title", { name: trueName(attacker), what: weapon?.name ?? "BS.Options.Unarmed" });
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve(formContext(this.#request));
  }

  protected override async _onFirstRender(
    context: object,
    options: DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>,
  ): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", () => void guarded(() => this.#refresh()));
    element.addEventListener("keydown", (event) => {
      // Browsers differ on whether Enter in a list submits its form.
      if (event.key !== "Enter" || !reached(element.querySelectorAll("select"), event)) return;
      event.preventDefault();
      this.form?.requestSubmit();
    });
    await this.#refresh();
    element.querySelector("select")?.focus();
  }

  protected override _onClose(options: foundry.applications.api.ApplicationV2.RenderOptions): void {
    super._onClose(options);
    this.#answer(null);
  }

  async #refresh(): Promise<void> {
    const { form } = this;
    const drawn = form?.querySelector<HTMLElement>("[data-forecast]");
    if (!form || !drawn) return;
    this.#fitFields(form, readChoices(form).maneuver ?? "strike");
    const forecast = forecastOf(this.#request, readChoices(form));
    form.querySelector("[type=submit]")?.toggleAttribute("disabled", forecast.problem !== undefined);
    const fresh = form.ownerDocument.createElement("div");
    fresh.innerHTML = await foundry.applications.handlebars.renderTemplate(FORECAST, forecast);
    patch(drawn, fresh);
  }

  #fitFields(form: HTMLFormElement, maneuver: string): void {
    for (const [name, inUse] of Object.entries(fieldsInUse(this.#request, maneuver))) {
      const control = form.querySelector(`[name=${name}]`);
      control?.toggleAttribute("disabled", !inUse);
      control?.closest("label")?.toggleAttribute("hidden", !inUse);
    }
    const repeats = (id: string): boolean =>
      findManeuver(this.#request.attacker.actor.plain, id, currentRuleset()).repeats;
    const attacks = form.querySelector<HTMLInputElement>("[name=attacks]");
    if (attacks && repeats(maneuver) !== repeats(this.#fitted)) {
      attacks.valueAsNumber = repeats(maneuver) ? Math.max(2, this.#request.targets.length) : 1;
    }
    this.#fitted = maneuver;
  }

  async #assign({ dataset }: HTMLElement, all: boolean): Promise<void> {
    const skill = operatorOf(this.#request.attacker.actor).items.get(dataset.id ?? "");
    if (skill && isOneOf(LEVEL_USES, dataset.use)) await assignLevels(skill, dataset.use, all);
    await this.#refresh();
  }

  async #roll(): Promise<void> {
    if (!this.form) return;
    const choices = readChoices(this.form);
    if (forecastOf(this.#request, choices).problem) return;
    this.#answer(choices);
    await this.close({ animate: false });
  }
}
