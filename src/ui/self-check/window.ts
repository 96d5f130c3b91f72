import { guarded, notify, t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { CHECKS, runCheck, type Result } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS = {
  waiting: "fa-regular fa-circle",
  running: "fa-solid fa-hourglass-half",
  passed: "fa-solid fa-circle-check",
  failed: "fa-solid fa-circle-xmark",
  skipped: "fa-solid fa-circle-minus",
};

interface Line {
  name: string;
  state: keyof typeof ICONS;
  detail: string;
}

/** Runs every check, and lists the results. Closing it stops the run after the check in hand. */
class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "body-stun-self-check",
    classes: ["body-stun", "bs-self-check"],
    window: { title: "BS.SelfCheck.Title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 520, height: 720 },
    actions: {
      runChecks(this: SelfCheckWindow) {
        void guarded(() => this.runAll());
      },
      copyResults(this: SelfCheckWindow) {
        void guarded(() => this.#copy());
      },
    },
  };

  static override PARTS = { results: { template: templatePath("self-check/results"), scrollable: ["ol"] } };

  #results: Result[] = [];
  #running = false;

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({
      summary: this.#summary(),
      running: this.#running,
      lines: this.#lines().map((line) => ({ ...line, icon: ICONS[line.state] })),
    });
  }

  async runAll(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#results = [];
    for (const check of CHECKS) {
      if (!this.rendered) break;
      await this.render();
      this.#results.push(await runCheck(check));
    }
    this.#running = false;
    await this.render();
  }

  #lines(): Line[] {
    return CHECKS.map(({ id }, index) => ({
      name: t(`BS.SelfCheck.Name.${id}`),
      ...(this.#results[index] ?? {
        state: this.#running && index === this.#results.length ? "running" : "waiting",
        detail: "",
      }),
    }));
  }

  #summary(): string {
    if (this.#running)
      return t("BS.SelfCheck.Progress", { done: this.#results.length, total: CHECKS.length });
    const count = (wanted: Result["state"]): number =>
      this.#results.filter(({ state }) => state === wanted).length;
    return t("BS.SelfCheck.Summary", {
      passed: count("passed"),
      failed: count("failed"),
      skipped: count("skipped"),
    });
  }

  async #copy(): Promise<void> {
    const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
    const versions = t("BS.SelfCheck.Versions", {
      system: game.system.version,
      core: game.version,
      modules: modules.join(", ") || "0",
    });
    const lines = this.#lines().map(({ name, state, detail }) =>
      `[${t(`BS.SelfCheck.State.${state}`)}] ${name} ${detail}`.trim(),
    );
    await game.clipboard.copyPlainText([versions, this.#summary(), ...lines].join("\n"));
    notify({ key: "BS.SelfCheck.Copied" }, "info");
  }
}

let opened: SelfCheckWindow | undefined;

export async function showSelfCheck(): Promise<void> {
  opened ??= new SelfCheckWindow();
  await opened.render({ force: true });
  await opened.runAll();
}
