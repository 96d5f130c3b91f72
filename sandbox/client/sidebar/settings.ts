import { fields, game, type SettingConfig, track } from "../core/index.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { button, formGroup, h, select } from "../dom.ts";
import { word } from "../words.ts";
import { SidebarPanel } from "./panel.ts";

function drawControl({ namespace, key, type, choices, range, requiresReload }: SettingConfig): HTMLElement {
  const name = `${namespace}.${key}`;
  const current = game.settings.get(namespace, key);
  const save = async (value: string | boolean): Promise<void> => {
    await track(game.settings.set(namespace, key, typeof current === "number" ? Number(value) : value));
    if (requiresReload) location.reload();
  };
  const offered: unknown = choices ?? (type instanceof fields.StringField ? type.choices : undefined);
  if (offered) {
    const labels = Object.entries<string>({ ...offered }).map(
      ([value, label]) => [Array.isArray(offered) ? label : value, game.i18n.localize(label)] as const,
    );
    return select({ name }, Object.fromEntries(labels), String(current), save);
  }
  const input =
    typeof current === "boolean"
      ? h("input", { name, type: "checkbox", checked: current })
      : h("input", {
          name,
          type: typeof current === "number" ? "number" : "text",
          value: String(current),
          ...range,
        });
  input.addEventListener("change", () => void save(input.type === "checkbox" ? input.checked : input.value));
  return input;
}

/** The settings registered with `config: true`. Each is saved as soon as it is changed. */
export class Settings extends SidebarPanel {
  static override DEFAULT_OPTIONS = { id: "settings" };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { isGM } = game.user;
    const text = (key = ""): string => game.i18n.localize(key);
    const menus = [...game.settings.menus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .map(({ type, label }) =>
        button({}, () => new (type as typeof ApplicationV2)().render({ force: true }), text(String(label))),
      );
    const settings = [...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (isGM || scope !== "world"))
      .map((setting) => formGroup(text(setting.name), drawControl(setting), text(setting.hint)));
    return Promise.resolve([
      h("div", { class: "settings-list", "data-empty": word("nothingHere") }, ...menus, ...settings),
    ]);
  }
}
